/** The package as a Node program meets it. */

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { connect, maze, solve, verify } from 'mazed';
import { examplesIn, problemOf, run, serve } from './support.js';

const SMALL = { w: 3, h: 2, seed: 5 };
const GRID = [[4, 3, 1], [4, 14, 10]];

test('the tarball is under 300 KB, and needs no other package and no script', () => {
  const { size } = statSync(process.env.MAZED_TARBALL);
  assert.ok(size < 300000, `${size} bytes`);
  const members = Object.keys(JSON.parse(readFileSync('node_modules/mazed/package.json', 'utf8')));
  assert.deepEqual(members.filter((name) => /dependencies|scripts/i.test(name)), []);
});

test('options are spelt as a query', async () => {
  const made = await maze({
    size: '6x4', seed: 'a&b=c +é', start: [1, 2], via: [[0, 0], [5, 0]], include: ['route', 'text'],
    stats: true, braid: undefined, goal: null,
  });
  assert.deepEqual([made.width, made.start, made.via], [6, [1, 2], [[0, 0], [5, 0]]]);
  assert.ok(made.route && made.text && made.stats && !made.warnings);
  assert.equal(made.seed, (await maze('seed=a%26b%3Dc+%2B%C3%A9')).seed);
  assert.deepEqual((await maze(made.query)).grid, made.grid);
  assert.deepEqual((await maze(new URLSearchParams(SMALL))).grid, GRID);
  assert.equal((await verify({ route: made.route }, made.query)).optimal, true);
});

test('without a seed, each maze is new', async () => {
  const made = await Promise.all([maze(), maze({}), maze(null)]);
  assert.equal(new Set(made.map(({ seed }) => seed)).size, 3);
});

test('a mask is text, rows or bytes', async () => {
  for (const mask of ['## \n###', ['## ', '###'], Buffer.from('## \n###')]) {
    assert.equal((await maze({ mask })).grid[0][2], -1);
  }
});

test('a body is text, JSON or any kind of bytes', async () => {
  const text = 'S.#\n#.G';
  const padded = new TextEncoder().encode(`[[${text}]]`);
  for (const body of [
    text, text.split('\n'), [[0, 0, 1], [1, 0, 0]], new Blob([text]), new Response(text),
    padded.subarray(2, -2), new DataView(padded.buffer, 2, text.length), padded.slice(2, -2).buffer,
    { grid: [Uint8Array.of(0, 0, 1), Uint8Array.of(1, 0, 0)] },
  ]) {
    assert.equal((await solve(body)).solution.steps, 3);
  }
  assert.equal((await problemOf(solve(''))).code, 'empty_body');
});

test('a slip is an error, and never another maze', async () => {
  for (const call of [
    () => maze({ seed: new Date(0) }), () => maze({ seed: NaN }), () => maze({ start: { x: 1 } }),
    () => maze(12), () => solve(), () => solve(7), () => solve(maze()), () => verify(null),
  ]) {
    await assert.rejects(call, TypeError);
  }
  assert.match((await problemOf(maze({ widht: 3 }))).detail, /nearest is "width"/);
  assert.equal((await problemOf(maze({ w: '3\0&h=2' }))).parameter, 'w');
  assert.match((await problemOf(verify({ route: 'E' }))).detail, /seed: 5/);
  assert.throws(() => connect(), TypeError);
});

test('it runs in a worker, and mazed/element can be imported without a DOM', async () => {
  writeFileSync('worker.js', `
    import { parentPort } from 'node:worker_threads';
    import { maze } from 'mazed';
    import 'mazed/element';
    parentPort.postMessage(await maze(${JSON.stringify(SMALL)}));`);
  const [made] = await once(new Worker('./worker.js'), 'message');
  assert.deepEqual(made.grid, GRID);
});

test('connect keeps a path, sends its headers, and names what is no service', async (t) => {
  const seen = [];
  const replies = {
    '/api/maze': [200, 'application/json', '{"width":1}'],
    '/site/maze': [200, 'text/html', '<!doctype html>'],
    '/down/maze': [502, 'application/json', '{"message":"no upstream"}'],
  };
  const mock = await serve((request, response) => {
    seen.push([request.url, request.headers.authorization]);
    const [status, type, body] = replies[request.url.split('?')[0]];
    response.writeHead(status, { 'Content-Type': type }).end(body);
  });
  t.after(mock.stop);
  for (const url of [`${mock.url}api`, new URL('api/?tab=play', mock.url)]) {
    const service = connect(url, { headers: { Authorization: 'key' } });
    assert.deepEqual(await service.maze({ w: 1 }), { width: 1 });
    assert.deepEqual(seen.pop(), ['/api/maze?w=1', 'key']);
  }
  await assert.rejects(connect(`${mock.url}site`).maze(), /answered 200 with text\/html/);
  await assert.rejects(connect(`${mock.url}down`).maze(), /answered 502/);
  await assert.rejects(connect(mock.url, { signal: AbortSignal.abort() }).maze(),
    { name: 'AbortError' });
});

test('the examples of the reference print what their comments show', async () => {
  for (const page of ['src/npm/README.md', 'docs/npm.md']) {
    const code = examplesIn(page, 'js').join('');
    const shown = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, value]) => value);
    assert.ok(shown.length >= 3);
    writeFileSync('example.js', code);
    assert.equal((await run('node', 'example.js')).replace(/\s/g, ''),
      shown.join('').replace(/\s/g, ''));
  }
});
