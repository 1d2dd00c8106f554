/** A failed call leaks nothing, and leaves the package usable. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { maze, solve, verify } from 'mazed';
import { problemOf, watchInstances } from './support.js';

const PAGE = 65536;
const instances = watchInstances();
const bytesHeld = () => instances.at(-1).memory.buffer.byteLength;

async function assertUsable() {
  assert.deepEqual((await maze({ w: 3, h: 2, seed: 5 })).grid, [[4, 3, 1], [4, 14, 10]]);
}

/** Runs `check` on a new instance, whose memory the runtime will not let grow past `pages`. */
async function withMemoryOf(pages, check) {
  if (instances.length) {
    instances.at(-1).memory.grow(1024);
    await assertUsable();
  }
  setFlagsFromString(`--wasm-max-mem-pages=${pages}`);
  try {
    await check();
  } finally {
    setFlagsFromString('--wasm-max-mem-pages=65536');
  }
}

test('a failure to start is tried again', async () => {
  await withMemoryOf(1, () => assert.rejects(maze()));
  await assertUsable();
});

test('thousands of refusals take no more memory than the first', async () => {
  const round = () => Promise.all([
    maze({ nope: 1 }), maze({ format: 'png' }), maze({ mask: ' ' }), solve('[[0,1],[0]]'),
    solve('no maze at all'), verify({ maze: [[0]], route: 'sideways' }),
    maze({ algorithm: 'cave', size: 12, seed: 1, radius: 9 }),
  ].map(problemOf));
  await round();
  const before = [instances.length, bytesHeld()];
  // Even the smallest block, lost in each call, would outgrow what is free.
  for (let i = 0; i < 1000; i++) await round();
  assert.deepEqual([instances.length, bytesHeld()], before);
});

test('a body over the limit is refused before it is copied', async () => {
  const before = bytesHeld();
  assert.equal((await problemOf(solve(new Uint8Array(33 << 20)))).code, 'body_too_large');
  assert.equal(bytesHeld(), before);
});

test('running out of time is a problem', async (t) => {
  let hours = 0;
  t.mock.method(performance, 'now', () => ++hours * 3600e3);
  assert.equal((await problemOf(maze({ size: 300 }))).code, 'timeout');
  t.mock.restoreAll();
  await assertUsable();
});

test('running out of memory is a problem, after which all the memory is free again', async () => {
  await withMemoryOf(64, async () => {
    const fits = (size) => maze({ size, seed: 1 }).then(() => true, ({ problem }) => {
      assert.equal(problem.code, 'out_of_memory');
      return false;
    });
    // Each size runs out at another place: in carving, in solving or in writing.
    const sizes = Array.from({ length: 16 }, (_, step) => 1700 - 100 * step);
    const first = await Promise.all(sizes.map(fits));
    const count = instances.length;
    assert.ok(first.includes(true) && first.includes(false));
    assert.equal((await problemOf(solve(new Uint8Array(64 * PAGE)))).code, 'out_of_memory');
    assert.deepEqual(await Promise.all(sizes.map(fits)), first);
    assert.equal(instances.length, count);
  });
});

test('a trap fails one call, and those that wait behind it get a new instance', async () => {
  await assertUsable();
  const count = instances.length;
  new Uint8Array(instances.at(-1).memory.buffer).fill(0xFF);
  await Promise.all([
    assert.rejects(maze(), WebAssembly.RuntimeError), assertUsable(), assertUsable(),
  ]);
  assert.equal(instances.length, count + 1);
});

test('the memory of a large maze is let go', async () => {
  await maze({ size: 2048, algorithm: 'kruskal', stats: true, grid: false, solution: false });
  assert.ok(bytesHeld() > 1024 * PAGE);
  await assertUsable();
  assert.ok(bytesHeld() < 32 * PAGE);
});
