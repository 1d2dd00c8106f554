/** What the tests share. They run in a project of their own, where `run` has installed mazed. */

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { MazedError } from 'mazed';
import { startService } from './start-service.js';

export const inCheckout = (path) => join(process.env.MAZED_TOP, path);

export const startMazed = () => startService(inCheckout('build/mazed'));

export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}

/** Gives a program's output, and fails with it if the program does. */
export const run = (program, ...words) => new Promise((resolve, reject) => {
  execFile(program, words, (error, output, errors) =>
    (error ? reject(new Error(output + errors, { cause: error })) : resolve(output)));
});

/** The problem with which a call is refused. */
export async function problemOf(call) {
  const error = await call.then(() => assert.fail('It was not refused.'), (thrown) => thrown);
  if (!(error instanceof MazedError)) throw error;
  assert.equal(error.message, error.problem.detail);
  return error.problem;
}

/** A page's blocks of code in one language. */
export const examplesIn = (page, language) => [...readFileSync(inCheckout(page), 'utf8')
  .matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

export function knownAnswers() {
  const lines = readFileSync(inCheckout('tests/generate/known_answers.txt'), 'utf8');
  const [, heart] = readFileSync(inCheckout('tests/support/mazes.h'), 'utf8')
    .match(/HEART_MASK[\s\\]*(".*")/);
  return [...lines.matchAll(/^(\w{16}) (GET|POST) \/(\w+)\?(.*)$/gm)]
    .map(([, hash, method, route, query]) => ({
      hash,
      route,
      query,
      options: {
        ...Object.fromEntries(new URLSearchParams(query)),
        mask: method === 'POST' ? JSON.parse(heart) : undefined,
      },
    }));
}

/** Records the exports and the memory of each instance. Call it before the package's first call. */
export function watchInstances() {
  const instances = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    if (instance.exports?.mazed_free) instances.push({ ...instance.exports, ...given[1].env });
    return instance;
  };
  return instances;
}
