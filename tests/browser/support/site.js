/** Starts the processes that the tests need: mazed, nginx and Chromium. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const TOP = fileURLToPath(new URL('../../..', import.meta.url));

function firstLine(child, stream) {
  return new Promise((resolve, reject) => {
    createInterface({ input: stream }).once('line', resolve);
    child.once('error', reject);
    child.once('close', (status) => reject(new Error(`${child.spawnfile} ended with ${status}`)));
  });
}

async function stop(child, tell) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  tell();
  await once(child, 'exit');
}

export async function startMazed() {
  const program = process.env.MAZED_PROGRAM ?? join(TOP, 'build/mazed');
  const options = ['--host', '127.0.0.1', '--port', '0', '--timeout', '60'];
  const child = spawn(program, options, { stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => child.kill());
  const [, port] = (await firstLine(child, child.stderr)).match(/:(\d+)\//);
  return { port, url: `http://127.0.0.1:${port}/`, stop: () => stop(child, () => child.kill()) };
}

export async function startNginx(upstreamPort) {
  const child = spawn('python3', [join(TOP, 'tests/system/nginx.py'), upstreamPort],
    { stdio: ['pipe', 'pipe', 'inherit'] });
  const port = await firstLine(child, child.stdout);
  return { url: `http://127.0.0.1:${port}/api/`, stop: () => stop(child, () => child.stdin.end()) };
}

/** The first of these programs that is on PATH. */
const findProgram = (...names) => names
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export function startChromium() {
  // The shell opens a page in a fraction of the time that the whole browser takes.
  const executablePath = findProgram('chromium-headless-shell', 'chromium', 'chromium-browser');
  if (!executablePath) throw new Error('There is no chromium on PATH.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
