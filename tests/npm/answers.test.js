/** The package gives what the native program gives, and says where to go for the rest. */

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inspect } from 'node:util';
import * as here from 'mazed';
import { inCheckout, knownAnswers, problemOf, startMazed } from './support.js';

const service = await startMazed();
const there = here.connect(service.url);
const catalog = await (await fetch(`${service.url}algorithms`)).json();

/** FNV-1a, as in tests/generate/test_known_answers.c, in two halves since BigInt is slow. */
function hashOf({ grid, gaps, centers, links, start, goal, locks }) {
  const spell = (...parts) => parts.map((part) => JSON.stringify(part)).join('');
  const cells = gaps ? spell(centers, links) : spell(grid);
  const text = `${cells} ${spell(start)} ${spell(goal, locks)}`;
  let [high, low] = [0xCBF29CE4, 0x84222325];
  for (let i = 0; i < text.length; i++) {
    low = (low ^ text.charCodeAt(i)) >>> 0;
    high = (high * 0x1B3 + low * 0x100 + Math.floor((low * 0x1B3) / 2 ** 32)) >>> 0;
    low = (low * 0x1B3) >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, '0')).join('');
}

/** The answer, or the problem without its advice, which each front end words for itself. */
const outcomeOf = (call) => call.then(JSON.stringify, (error) => {
  if (!error.problem) throw error;
  const { detail, cause = detail, ...facts } = error.problem;
  return JSON.stringify({ ...facts, cause });
});

async function assertSame(command, ...given) {
  const [mine, native] = await Promise.all([here, there]
    .map((mazed) => outcomeOf(mazed[command](...given))));
  assert.equal(mine, native, `${command} ${inspect(given, { depth: 1 })}`);
  return JSON.parse(mine);
}

test('every known answer holds', async () => {
  const known = knownAnswers();
  assert.ok(known.length > 1500);
  for (const { hash, route, query, options } of known) {
    // There is no call for a batch, but each of its mazes can be made from its own query.
    const asked = route === 'maze' ? options
      : (await (await fetch(`${service.url}${route}?${query}`)).json()).query;
    assert.equal(hashOf(await here.maze(asked)), hash, query);
  }
});

test('whole documents are the same, and so are they when solved again', async () => {
  for (const [index, { route, options }] of knownAnswers().entries()) {
    if (route !== 'maze' || index % 9) continue;
    const made = await assertSame('maze', { ...options, stats: true, include: 'route' });
    await assertSame('solve', made);
    assert.equal((await assertSame('verify', { maze: made, route: made.route ?? '' })).reached_goal,
      made.outcome === 'solved');
  }
});

test('each shape is written the same in each format and look', async () => {
  const asked = [
    ...['text', 'tiled', 'tmx'].map((format) => ({ format })),
    ...catalog.looks.map(({ name }) => ({ format: 'svg', look: name, solution: true })),
    { format: 'svg', heatmap: true, markers: 'words', title: '"미로" <&>' },
    { include: ['polygons', 'portals', 'tokens'], trace: true },
    { include: 'text,prompt', wall_char: '\\"' },
  ];
  for (const { name: shape } of catalog.shapes) {
    for (const options of asked) await assertSame('maze', { shape, size: 9, seed: 1, ...options });
  }
});

test('each solver finds the same path', async () => {
  for (const { name: solver } of catalog.solvers) {
    await assertSame('maze', {
      solver, algorithm: 'cave', size: 30, seed: 2n ** 53n - 1n, moves: 8, diagonal_cost: 'sqrt2',
    });
  }
});

test('each kind of JSON and text is read the same', async () => {
  const kinds = 'json text table lines cells movingai detect tokens queries'.split(' ');
  let solved = 0;
  for (const folder of kinds.map((kind) => inCheckout(`tests/fuzz/seeds/${kind}`))) {
    for (const name of readdirSync(folder)) {
      const body = readFileSync(`${folder}/${name}`);
      solved += (await assertSame('solve', body, { stats: true })).outcome === 'solved';
    }
  }
  assert.ok(solved > 40, `only ${solved}`);
  await assertSame('solve', '{"id":1,"grid":[[0]]}\n{"id":"\\u0001\\t"}', { batch: true });
  await assertSame('verify', { reply: 'I would go R, D, R.' }, { w: 3, h: 2, seed: 5 });
});

test('numbers are read the same, however they are spelt', async () => {
  const spellings = '1e1 2.5E-1 +3 .5e1 5.e0 0.30000000000000004 1e-320 1e999 1e 1e+ 1.2.3 1-2 -e';
  for (const number of spellings.split(' ')) {
    await assertSame('solve', `1,${number},1\n0,0,1\n`, { costs: 'values' });
    await assertSame('solve', [[0, 0], [0, 0]], { radius: number });
  }
});

test('UTF-16 is read the same in either order, and when it is damaged', async () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const drawn = 'S.🧱\n🧱.G\n';
  assert.equal((await assertSame('solve', utf16(drawn))).solution.steps, 3);
  assert.equal((await assertSame('solve', utf16(drawn).swap16())).solution.steps, 3);
  for (const body of [utf16('S.\uD83E#'), utf16('S.\uDDF1'), utf16('S\uD83E'),
    utf16(drawn).subarray(0, -1)]) {
    assert.equal((await assertSame('solve', body)).reason, 'utf16_damaged');
  }
});

test('refusals are the same, even of numbers past 32 bits', async () => {
  for (const options of [{ w: 2 ** 32 + 1 }, { widht: 5 }, { shape: 'a"\\\n\x7F\x01é' },
    { size: 65536 }, { mask: ' ' }, { start: [99, 0] }]) {
    assert.ok((await assertSame('maze', options)).status >= 400);
  }
});

await test('what it cannot do says to use connect, which can', async () => {
  const png = readFileSync(inCheckout('docs/images/square.png'));
  const [svg, tmx] = await Promise.all(['svg', 'tmx'].map((format) => here.maze({ format })));
  for (const [command, body, options, check] of [
    ['maze', { format: 'png' }, undefined, (bytes) => bytes[1] === 0x50],
    ['maze', { format: 'pdf' }, undefined, (bytes) => bytes[0] === 0x25],
    ['maze', { format: 'stl' }, undefined, (bytes) => bytes.byteLength % 50 === 34],
    ['maze', { format: 'glb', cell: '2m' }, undefined, (bytes) => bytes[0] === 0x67],
    ['maze', { format: 'dxf' }, undefined, (text) => text.endsWith('EOF\n')],
    ['maze', { format: 'svg', outlines: true }, undefined, (text) => text.includes('Z"')],
    ['maze', { mask: new Blob([png]), w: 20 }, undefined, ({ width }) => width === 20],
    ['solve', [[0, 0]], { format: 'png' }, (bytes) => bytes instanceof Uint8Array],
    ...[png, svg, tmx].map((file) => ['solve', file, {}, ({ outcome }) => outcome === 'solved']),
  ]) {
    const problem = await problemOf(here[command](body, options));
    assert.equal(problem.reason, 'needs_codecs');
    assert.match(problem.detail, /use connect\(url\)/);
    assert.ok(check(await there[command](body, options)));
  }
});

// Node 18 would not run an `after` hook until these had stopped by themselves.
service.stop();
