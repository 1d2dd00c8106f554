/** <mazed-maze> as a developer meets it: loading, attributes, size, style and failure. */

import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { heard, openHost, tagsFor, withMaze } from '../support/host.js';
import { pressAll } from '../support/walking.js';

const SMALL = 'w=3&h=2&seed=5';
const SOLVE_SMALL = ['ArrowRight', 'ArrowDown', 'ArrowRight'];

/** The list grows as the page asks the service for things. */
function watchRequests({ page, url }) {
  const requests = [];
  page.on('request', (request) => request.url().startsWith(url) && requests.push(request));
  return requests;
}

export default function embedding(journey) {
  journey('plays on another origin, from two requests of under 30 KB', async (visit) => {
    const requests = watchRequests(visit);
    const query = 'shape=hex&size=12&seed=2027-01-01';
    await openHost(visit, tagsFor([query]));
    assert.deepEqual(requests.map((request) => request.url().slice(visit.url.length).split('?')[0]),
      ['embed.js', 'maze']);
    let bytes = 0;
    for (const request of requests) {
      const reply = await fetch(request.url(), { headers: { 'Accept-Encoding': 'gzip' } });
      assert.match(reply.headers.get('Cache-Control'), /^public, max-age/);
      bytes += Number(reply.headers.get('Content-Length'));
    }
    assert.ok(bytes > 10000 && bytes < 30 * 1024, `${bytes} bytes`);

    const { route, solution } = await visit.ask(`maze?${query}&include=route`);
    const keys = { E: 'd', W: 'a', NE: 'e', NW: 'q', SE: 'c', SW: 'z' };
    await visit.page.keyboard.press('Tab');
    await pressAll(visit, route.split(' ').map((move) => keys[move]));
    const events = await visit.page.evaluate(() => window.heard);
    assert.deepEqual(events, [
      { id: 'm0', type: 'ready' },
      ...solution.path.map((point, steps) => ({ id: 'm0', type: 'move', steps, point })).slice(1),
      {
        id: 'm0', type: 'finish', steps: solution.steps, shortest_steps: solution.steps,
        path: solution.path,
      },
    ]);
  }, { proxied: true });

  journey('takes keys and the wheel only while it has the focus', async (visit) => {
    const { page } = visit;
    await openHost(visit, `<label>Name <input></label>${tagsFor([SMALL, SMALL])}`,
      { 'page.css': 'main { height: 300vh; }' });
    await page.locator('input').focus();
    await page.keyboard.type('dsd');
    assert.equal(await page.locator('input').inputValue(), 'dsd');
    assert.deepEqual(await heard(visit, 'move'), []);

    await page.locator('#m1 canvas').focus();
    await pressAll(visit, SOLVE_SMALL);
    assert.deepEqual((await heard(visit, 'move')).map(({ id }) => id), ['m1', 'm1', 'm1']);
    assert.equal(await page.evaluate('scrollY'), 0);

    await page.evaluate('scrollTo(0, 60)');
    await page.locator('#m0 canvas').hover();
    await page.mouse.wheel(0, -60);
    await page.waitForFunction('scrollY === 0');
    assert.equal(await visit.text('#m0 [part=percent]'), '100%');
  });

  journey('follows its attributes, and a slow maze replaces no later one', async (visit) => {
    await openHost(visit, tagsFor(['size=5']));
    const requests = watchRequests(visit);
    const state = () => withMaze(visit, 'm0', ({ maze, steps }) => [maze.query, steps]);
    await withMaze(visit, 'm0', (maze) => maze.move(maze.directions[0]));
    const before = await state();
    assert.equal(before[1], 1);

    await withMaze(visit, 'm0', (maze) => maze.setAttribute('mode', 'solution'));
    assert.ok((await visit.spot(COLORS.path)).area > 0);
    await withMaze(visit, 'm0', (maze) => maze.setAttribute('mode', 'view'));
    await withMaze(visit, 'm0', (maze) => maze.undo());
    for (const color of ['path', 'walker']) assert.equal((await visit.spot(COLORS[color])).area, 0);
    await withMaze(visit, 'm0', (maze) => {
      maze.removeAttribute('mode');
      maze.setAttribute('_ngcontent-c1', '');
      document.body.append(maze);
    });
    assert.deepEqual([await state(), requests.length], [before, 0]);

    const slow = await visit.hold(/size=9/);
    await visit.page.locator('#m0').evaluate((maze) => maze.setAttribute('size', '9'));
    await slow.arrived;
    await withMaze(visit, 'm0', (maze) => {
      maze.setAttribute('size', '4');
      maze.setAttribute('seed', '1');
      maze.toggleAttribute('unicursal');
    });
    slow.release();
    assert.match((await state())[0], /^w=4&h=4&seed=1&unicursal=true/);
    assert.deepEqual([(await state())[1], requests.length], [0, 2]);
  });

  journey('takes each parameter that shapes a maze as an attribute', async (visit) => {
    await openHost(visit, '');
    const observed = await visit.page
      .evaluate(() => customElements.get('mazed-maze').observedAttributes);
    const { paths } = await visit.ask('openapi.json');
    const names = paths['/maze'].get.parameters.map(({ name }) => name);
    const shaping = names.slice(0, names.indexOf('format'));
    // The first is about paper, and the second the element chooses.
    assert.deepEqual(shaping.filter((name) => !observed.includes(name)), ['fill', 'encoding']);
  });

  journey('sizes itself, and is restyled by custom properties', async (visit) => {
    await openHost(visit, tagsFor(Array(4).fill('w=20&h=10&seed=1&mode=view')), {
      'page.css': `#m0 { width: 400px; } #m1 { height: 150px; } #m2 { --mazed-max-height: 90px; }
        #m3 { width: 600px; --mazed-wall: currentcolor; color: rgb(1 2 3); }
        .night { color-scheme: dark; }`,
    });
    const sizeOf = async (id) => {
      const { width, height } = await visit.page.locator(`#${id} canvas`).boundingBox();
      return [width, height].map(Math.round);
    };
    assert.deepEqual(await Promise.all(['m0', 'm1', 'm2'].map(sizeOf)),
      [[400, 214], [1184, 150], [1184, 90]]);
    assert.ok((await visit.spot([1, 2, 3], '#m3')).area > 0);

    async function comesToShow(color) {
      while (!(await visit.spot(color, '#m0')).area) await visit.page.waitForTimeout(20);
    }
    await visit.page.evaluate(() => document.body.classList.add('night'));
    await comesToShow([0xc3, 0xcd, 0xe0]);
    await visit.page.evaluate(() => document.body.style.setProperty('--mazed-goal', '#123456'));
    await comesToShow([0x12, 0x34, 0x56]);
  });

  journey('shows a refusal as text, and retries what went unanswered', async (visit) => {
    for (const status of [400, 404]) visit.expectRefusal(status);
    const reconnect = await visit.cutOff(/seed=5/);
    await openHost(visit, tagsFor(['shape=<b>x</b>', 'size=1000', 'mask=absent.txt', SMALL]),
      { 'page.js': 'm3.path = [[0, 0], [1, 0]]' });
    const errors = (await heard(visit, 'error')).sort((a, b) => a.id.localeCompare(b.id));
    assert.deepEqual(errors.map(({ status, code }) => [status, code]), [
      [400, 'invalid_parameter'], [400, 'limit_exceeded'], [404, 'unavailable'], [0, 'unavailable'],
    ]);
    assert.match(await visit.text('#m0 [role=alert]'), /<b>x<\/b>/);
    assert.equal(await visit.page.locator('#m0 [part~=retry]').count(), 0);

    await reconnect();
    await visit.page.locator('#m3 [part~=retry]').click();
    await withMaze(visit, 'm0', (maze) => maze.setAttribute('shape', 'hex'));
    assert.equal(await visit.text('#m3 [part=steps]'), '1 step');
    for (const id of ['m0', 'm3']) assert.equal(await visit.text(`#${id} [role=alert]`), '');
  });

  journey('fills a mask, and plays a maze from a file or from a script', async (visit) => {
    const terrain = {
      grid: [[0, 0, 0], [0, 0, 0]], costs: [[1, 9, 1], [1, 1, 1]], start: [0, 0], goal: [2, 0],
    };
    const queries = ['mask=ell.txt&w=4', 'src=mine.txt', '', 'w=3&h=1&via=2,0&goal=1,0'];
    await openHost(visit, tagsFor(queries), {
      'ell.txt': '####\n##\n##\n', 'mine.txt': '#####\n#S.G#\n#####\n',
      'page.js': `m2.maze = ${JSON.stringify(terrain)}`,
    });
    assert.equal(await withMaze(visit, 'm0', ({ maze }) => maze.cells.length), 8);
    await visit.page.evaluate(() => {
      for (const maze of document.querySelectorAll('mazed-maze:not(#m0)')) {
        for (const direction of ['right', 'right', 'left']) maze.move(direction);
      }
    });
    assert.deepEqual((await heard(visit, 'finish')).map((end) => [end.steps, end.shortest_steps]),
      [[2, 2], [2, 2], [3, 3]]);
  });
}
