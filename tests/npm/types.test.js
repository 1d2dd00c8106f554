/** The types let a strict program compile without casts, and are true of what comes back. */

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { connect } from 'mazed';
import { run, startMazed } from './support.js';

/** Calls with each value of every option that can change the form of a result. */
function callsFor({ generators, shapes, solvers }, extras) {
  const options = [
    ...generators.map(({ name }) => ({ algorithm: name, size: 12, grid: false, path: false })),
    ...solvers.map(({ name }) => ({ solver: name, encoding: 'tiles' })),
    ...shapes.flatMap(({ name, encodings }) => [undefined, ...encodings]
      .map((encoding) => ({ shape: name, encoding, stats: true }))),
    ...extras.map((extra) => ({ include: [extra] })),
    { levels: 2, trace: true }, { levels: 2, include: 'polygons,portals' }, { levels: 1 },
    { algorithm: 'dungeon', size: 20, locks: 1, solution: false }, { weave: 100, size: 5 },
    { algorithm: 'random-fill', density: 100 }, { chunk: [-1, 2] }, { wrap: 'x', via: [[1, 1]] },
    { format: 'tiled' },
  ].map((each) => ({ size: 3, seed: 1, ...each }));
  return [
    ...options.map((each) => ['maze', each]),
    ['solve', 'S#G\n.#.', { stats: true }], ['solve', '19\n11', { costs: 'values' }],
    ['solve', [[0, 0]], { encoding: 'graph' }],
    ['verify', { route: 'EN' }, { seed: 1 }], ['verify', { reply: '?' }, { seed: 1, levels: 2 }],
  ];
}

test('a strict client compiles and runs, and real results fit their types', async (t) => {
  const service = await startMazed();
  t.after(service.stop);
  const ask = async (route) => (await fetch(service.url + route)).json();
  const { parameters } = (await ask('openapi.json')).paths['/maze'].get;
  const extras = parameters.find(({ name }) => name === 'include').schema.examples;
  const spell = (values) => values.map((value) => JSON.stringify(value)).join(', ');

  // A literal must have every member that its type promises, and no other.
  const lines = ["import { maze, solve, verify, type MazeOptions } from 'mazed';"];
  for (const [index, [command, ...given]] of callsFor(await ask('algorithms'), extras).entries()) {
    const result = await connect(service.url)[command](...given);
    lines.push(`let result${index} = await ${command}(${spell(given)});`,
      `result${index} = ${spell([result])};`);
  }
  const names = parameters.map(({ name }) => name);
  lines.push(`const names: (keyof MazeOptions)[] = ${spell([names])};`);
  writeFileSync('typed/results.ts', lines.join('\n'));

  assert.equal(await run('node_modules/.bin/tsc', '--project', 'typed'), '');
  await run('node', 'typed/client.js');
});
