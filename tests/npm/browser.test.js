/** Vite builds in Chromium, and the examples of docs/embedding.md and the README. */

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { examplesIn, run, serve, startMazed } from './support.js';

const GRID = '[[4,3,1],[4,14,10]]';
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";

const service = await startMazed();
const browser = await chromium.launch({
  executablePath: (await run('sh', '-c', 'command -v chromium-headless-shell')).trim(),
  args: ['--disable-gpu', '--disable-quic'],
});
const site = await serve(async ({ url }, response) => {
  response.setHeader('Content-Type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
  if (url !== '/remote.html') response.setHeader('Content-Security-Policy', POLICY);
  response.end(await readFile(`site/dist${url}`).catch(() => ''));
});

/** The examples of a page, with the service where this test has it. */
const examples = (page, language) => examplesIn(page, language)
  .map((code) => code.replaceAll('http://localhost:8080/', service.url));
const example = (language, name) =>
  examples('docs/embedding.md', language).find((code) => code.split('\n')[0].includes(name));

writeFileSync('site/draw.ts', example('ts', 'draw.ts'));
writeFileSync('site/tag.js', example('js', 'mazed/element'));
for (const script of ['draw.ts', 'remote.ts', 'tag.js']) {
  writeFileSync(`site/${script.slice(0, -3)}.html`,
    `<!doctype html><mazed-maze></mazed-maze><script type="module" src="${script}"></script>`);
}

/** Builds some of the pages, and gives the bytes of their scripts. */
async function bundle(...pages) {
  const input = pages.map((page) => `site/${page}.html`);
  const { output } = await build({
    root: 'site',
    logLevel: 'error',
    build: { target: 'es2022', reportCompressedSize: false, rollupOptions: { input } },
  });
  return output.reduce((sum, { code = '' }) => sum + code.length, 0);
}

/** Opens a page, and fails the test if that has an error or, when `offline`, calls the service. */
async function open(t, url, { offline = false } = {}) {
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) =>
    offline && !request.url().startsWith(site.url) && faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

const found = async (page, name) =>
  (await page.waitForSelector(`body[data-${name}]`, { state: 'attached' }))
    .getAttribute(`data-${name}`);

async function shownMaze(page) {
  const puzzle = page.locator('mazed-maze');
  for (let tries = 0; tries < 600; tries++) {
    const maze = await puzzle.evaluate((element) => element.maze);
    if (maze) return maze;
    await setTimeout(50);
  }
  return assert.fail('No maze is shown.');
}

/** Takes up the solution but for its last step, and tries the ways on until one is the goal. */
const finish = (page) => page.locator('mazed-maze').evaluate((puzzle) => {
  const { path } = puzzle.maze.solution;
  let isFinished = false;
  puzzle.addEventListener('mazed-finish', () => { isFinished = true; });
  puzzle.path = path.slice(0, -1);
  for (const direction of puzzle.directions) {
    if (isFinished) return;
    puzzle.path = path.slice(0, -1);
    puzzle.move(direction);
  }
});

test('the pages compile as strict TypeScript', async () => {
  assert.equal(await run('node_modules/.bin/tsc', '--project', 'site'), '');
});

test('a Vite build needs no service, in a page or a worker, under a strict policy', async (t) => {
  assert.ok(await bundle('index', 'draw', 'tag') > 200000);
  const page = await open(t, `${site.url}index.html`, { offline: true });
  assert.deepEqual([await found(page, 'page'), await found(page, 'worker')], [GRID, GRID]);
  assert.equal(await found(page, 'cells'), '36');
  await finish(page);
  assert.equal(await found(page, 'optimal'), 'true');
  await page.locator('mazed-maze').evaluate((puzzle) => { puzzle.maze = '<svg></svg>'; });
  assert.match(await found(page, 'problem'), /connect/);

  const members = await page.locator('mazed-maze').evaluate((puzzle) =>
    Object.getOwnPropertyNames(Object.getPrototypeOf(puzzle))
      .filter((name) => !(name in HTMLElement.prototype) && !name.endsWith('Callback')));
  const [, declared] = (await readFile('node_modules/mazed/element-types.d.ts', 'utf8'))
    .match(/interface MazeElement(.*?)^}/ms);
  assert.deepEqual(new Set(declared.match(/(?<=^ {2}(readonly |get |set )?)\w+(?=[(:])/gm)),
    new Set(members), 'the members that the types declare');

  await page.goto(`${site.url}tag.html`);
  assert.equal((await shownMaze(page)).width, 18);
  await page.goto(`${site.url}draw.html`);
  assert.ok(await page.locator('body > canvas').evaluate((canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)));
});

test('a bundle that only connects leaves the engine out', async (t) => {
  assert.ok(await bundle('remote') < 10000);
  const page = await open(t, `${site.url}remote.html#${service.url}`);
  assert.equal(await found(page, 'picture'), '120');
});

test('the one tag shows its maze on another origin', async (t) => {
  for (const manual of ['README.md', 'docs/embedding.md']) {
    const host = await serve((_, response) => response.setHeader('Content-Type', 'text/html')
      .end(examples(manual, 'html')[0]));
    t.after(host.stop);
    assert.equal((await shownMaze(await open(t, host.url))).shape, 'hex');
  }
});

await test('the daily puzzle scores a real path, and refuses any other', async (t) => {
  writeFileSync('index.html', example('html', 'index.html'));
  // On any free port, which it prints.
  writeFileSync('server.mjs', example('js', 'server.mjs').replace("3000, 'localhost'",
    "0, '127.0.0.1', function () { console.log(this.address().port); }"));
  const server = spawn('node', ['server.mjs'], { stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => server.kill());
  const url = `http://127.0.0.1:${parseInt(await once(server.stdout, 'data'), 10)}/`;

  const page = await open(t, url);
  const { solution: { path, steps } } = await shownMaze(page);
  const day = await page.locator('mazed-maze').getAttribute('seed');
  await finish(page);
  await page.getByText(`${day}: ${steps} steps. The best is ${steps}.`).waitFor();
  for (const claim of [{ day, path: [path[0], path.at(-1)] }, { day, path: 7 }, { path }]) {
    const reply = await fetch(`${url}score`, { method: 'POST', body: JSON.stringify(claim) });
    assert.equal(reply.status, 400);
  }
});

// Node 18 would not run an `after` hook until these had stopped by themselves.
await Promise.all([service.stop(), site.stop(), browser.close()]);
