/** <mazed-maze> as a player meets it: by arrows, by finger, and through a screen reader. */

import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { heard, openHost, tagsFor, withMaze } from '../support/host.js';
import { PHONE } from '../support/visit.js';
import { pressAll } from '../support/walking.js';

const SPOKEN = '#m0 [role=status]';

/** Runs in the page. Goes everywhere by the four arrows, and gives the links that they missed. */
function linksMissedByArrows(host) {
  const { cells, links, start, goal } = host.maze;
  const arrows = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
  const paths = new Map([[String(start), [start]]]);
  const taken = new Set();
  function tryKeys(path, codes) {
    host.path = path;
    for (const code of codes) host.dispatchEvent(new KeyboardEvent('keydown', { code }));
    const walked = host.path;
    if (walked.length !== path.length + 1) return;
    taken.add(`${path.at(-1)} ${walked.at(-1)}`);
    if (!paths.has(String(walked.at(-1)))) paths.set(String(walked.at(-1)), walked);
  }
  for (const path of paths.values()) {
    for (const first of arrows) {
      tryKeys(path, [first]);
      if (!host.shadowRoot.querySelector('[part=status]').textContent.includes('forks')) continue;
      for (const second of arrows) tryKeys(path, [first, second]);
    }
  }
  return links.flatMap(([one, other]) => [[one, other], [other, one]])
    .map((link) => link.map((cell) => String(cells[cell])))
    .filter(([from]) => from !== String(goal) && paths.has(from))
    .filter((link) => !taken.has(link.join(' ')));
}

/** Runs in the page. Walks as the solution's description says, with the pad's buttons. */
function followSpokenSolution(host) {
  const { shadowRoot } = host;
  host.mode = 'solution';
  const told = shadowRoot.querySelector('#description').textContent.match(/: (.*)\.$/)[1];
  host.mode = 'play';
  for (const run of told.split(', ')) {
    const [, keys, times = 1] = run.match(/^(.*?)(?: (\d+))?$/);
    for (const key of Array(Number(times)).fill(keys.split(' then ')).flat()) {
      shadowRoot.querySelector(`[aria-label="Go ${key}"]:not([hidden])`).click();
    }
  }
}

export default function element(journey) {
  journey('takes every passage with the four arrows', async (visit) => {
    const queries = [
      'shape=polar&size=6&algorithm=prim', 'shape=polar&size=4&inner=2&goal=0,3&start=1,3',
      'shape=hex&size=4&braid=100&wrap=both', 'shape=upsilon&size=5&algorithm=kruskal&braid=100',
      'shape=organic&size=6&braid=100',
    ].map((query) => `${query}&seed=3`);
    await openHost(visit, tagsFor([...queries, 'shape=polar&size=11&seed=3']));
    for (const [index, query] of queries.entries()) {
      assert.deepEqual(await withMaze(visit, `m${index}`, linksMissedByArrows), [], query);
      assert.ok((await heard(visit, 'move')).length > 20, query);
    }
    // No step of this one's solution needs more than one arrow.
    assert.equal(await withMaze(visit, `m${queries.length}`, (maze) => {
      const { path } = maze.maze.solution;
      return path.slice(1).filter((next, index) => !['Up', 'Right', 'Down', 'Left'].some((way) => {
        maze.path = path.slice(0, index + 1);
        maze.dispatchEvent(new KeyboardEvent('keydown', { code: `Arrow${way}` }));
        return String(maze.path.at(-1)) === String(next);
      })).length;
    }), 0);
  });

  journey('is walked in every shape and kind with no sight of it', async (visit) => {
    const { shapes } = await visit.ask('algorithms');
    const queries = [
      ...shapes.map(({ name }) => `shape=${name}&size=6&algorithm=prim`),
      'size=5&levels=3', 'size=6&weave=100&wrap=both', 'shape=hex&size=6&wrap=both&levels=2',
      'size=6&locks=2', 'size=20&algorithm=cave', 'size=24&algorithm=dungeon&locks=2',
      'size=7&algorithm=random-fill&solvable=true', 'outline=heart&w=9', 'letters=HI',
      'size=6&inner=2&solver=dfs', 'size=6&unicursal=true',
    ].map((query) => `${query}&seed=2`);
    await openHost(visit, tagsFor(queries), { 'page.css': 'mazed-maze { width: 200px; }' });
    for (const [index, query] of queries.entries()) {
      await visit.page.locator(`#m${index}`).evaluate(followSpokenSolution);
      const [{ steps, shortest_steps: fewest, path }] = await heard(visit, 'finish');
      const verdict = await visit.ask(`verify?${query.replace('&solver=dfs', '')}`,
        JSON.stringify({ path }));
      assert.deepEqual([verdict.reached_goal, verdict.steps, verdict.shortest_steps],
        [true, steps, fewest], query);
    }
  });

  journey('tells a screen reader of ways, walls, doors and the keys held', async (visit) => {
    await openHost(visit, '<mazed-maze id="m0" src="level.json" label="Level 1"></mazed-maze>'
      + tagsFor(['', 'mode=solution', 'controls=pad&levels=2']).replace(/id="m/g, 'id="other'), {
      'level.json': JSON.stringify({
        grid: [[0, 0, 0, 0]], start: [1, 0], goal: [3, 0], locks: [{ door: [2, 0], key: [0, 0] }],
      }),
    });
    await visit.assertAccessible();
    await visit.page.getByRole('application', { name: 'Level 1' }).focus();
    const keysHeld = () => visit.page.locator('#m0 [part=keys]').getAttribute('aria-label');
    assert.equal(await keysHeld(), 'Keys held: none');
    for (const [key, words] of [
      ['i', 'The goal is 2 right. Ways: right (locked door A), left.'],
      ['ArrowUp', 'No way up. Ways: right (locked door A), left.'],
      ['ArrowRight', 'Door A is locked. Fetch key a first.'],
      ['ArrowLeft', 'You have key A. Dead end. Ways: right (back).'],
      ['ArrowRight', 'Ways: right (open door A), left (back).'],
      ['ArrowRight', 'Ways: right (goal), left (back).'],
      ['ArrowRight', 'Perfect! 4 steps, and there is no shorter way.'],
    ]) {
      await pressAll(visit, [key]);
      assert.equal(await visit.page.locator(SPOKEN).textContent(), words);
    }
    assert.equal(await keysHeld(), 'Keys held: A');
    await visit.page.locator('#m0 [part~=restart]').click();
    assert.equal(await keysHeld(), 'Keys held: none');
  });

  journey('goes round an edge for a tap anywhere on its arrow', async (visit) => {
    await openHost(visit, '<mazed-maze id="m0" src="ring.json"></mazed-maze>', {
      'ring.json': JSON.stringify({
        encoding: 'passages', wrap: 'x', grid: [[6, 2, 4, 6, 6]], start: [0, 0], goal: [2, 0],
      }),
    });
    const pixelOf = await visit.projection([0.5, 0.5], [2.5, 0.5], COLORS.walker);
    for (const point of [[0.14, 0.35], [0.05, 0.5], [-0.1, 0.6], [4.5, 0.5], [4.95, 0.5]]) {
      await withMaze(visit, 'm0', (maze) => maze.restart());
      await visit.page.touchscreen.tap(...pixelOf(point));
      const walked = await withMaze(visit, 'm0', ({ path }) => path);
      assert.deepEqual(walked, [[0, 0], [4, 0]], String(point));
    }
    const flash = await visit.canvas.evaluate((it) => getComputedStyle(it).webkitTapHighlightColor);
    assert.equal(flash, 'rgba(0, 0, 0, 0)');
  }, PHONE);

  journey('follows a dragged dot, and leaves other swipes to the page', async (visit) => {
    const { page } = visit;
    await openHost(visit, tagsFor(['w=30&h=1&seed=1']), {
      'page.css': 'main { height: 300vh; } mazed-maze { height: 300px; }',
    });
    const box = await visit.canvas.boundingBox();
    const signpost = await visit.spot(COLORS.goal);
    assert.ok(signpost.x > box.x + box.width - 30, 'a sign at the edge points to the goal');

    const { x, y } = await visit.spot(COLORS.walker);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y });
    await touch('touchMove', { x: x + 40, y: y - 30 });
    await touch('touchMove', { x: box.x + box.width - 10, y });
    await visit.sees('[part=status]', 'Perfect! 29 steps');
    await touch('touchEnd');
    assert.equal(await page.evaluate('scrollY'), 0);

    await page.evaluate(() => document.activeElement.blur());
    await visit.touch([100, 70, 40, 10].map((below) => [[100, y + below]]));
    await page.waitForFunction('scrollY > 0');
  }, PHONE);

  journey('keeps to one endless maze without a seed, and takes up a walk in it', async (visit) => {
    await openHost(visit, tagsFor(['size=4&chunk=0,0']), { 'page.css': '#m0 { width: 300px; }' });
    // With a hand on the wall, the walk soon leaves the chunk where it began.
    const { path, seed } = await visit.page.locator('#m0').evaluate(async (maze) => {
      const ways = ['right', 'down', 'left', 'up'];
      for (let facing = 0; maze.steps < 60;) {
        while (maze.shadowRoot.querySelector('[data-painting], [data-fetching]')) {
          await new Promise(requestAnimationFrame);
        }
        for (let steps = 0; steps < 3; steps++) {
          facing = [1, 0, 3, 2].map((turn) => (facing + turn) % 4)
            .find((way) => maze.directions.includes(ways[way]));
          maze.move(ways[facing]);
        }
      }
      return { path: maze.path, seed: maze.maze.seed };
    });
    assert.ok(path.flat().some((along) => along < 0 || along > 3));
    await withMaze(visit, 'm0', (maze, saved) => {
      maze.setAttribute('seed', saved.seed);
      maze.path = saved.path;
    }, { path, seed });
    assert.deepEqual(await withMaze(visit, 'm0', (maze) => maze.path), path);
  });

  journey('draws each key and its door in the colour that a download has', async (visit) => {
    const query = 'size=8&seed=1&algorithm=kruskal&locks=3';
    await openHost(visit, tagsFor([`${query}&mode=view`]));
    const svg = String(await visit.bytesOf(`maze?${query}&format=svg`));
    const colors = [...svg.matchAll(/class="key"[^>]*fill="#(\w{6})"/g)];
    const { locks } = await visit.ask(`maze?${query}`);
    const pixelOf = await visit.projection([0, 0], [7, 7]);
    assert.equal(colors.length, 3);
    for (const [index, { key, door }] of locks.entries()) {
      for (const [x, y] of [key, door]) {
        assert.deepEqual(await visit.colorAt(pixelOf([x - 0.3, y])),
          [...Buffer.from(colors[index][1], 'hex')]);
      }
    }
  });

  journey('draws a round maze\'s doorways and arcs, and a path off its walls', async (visit) => {
    await openHost(visit, tagsFor(['shape=polar&size=2&seed=2&mode=view']),
      { 'page.css': '#m0 { width: 700px; height: 700px; }' });
    const { centers, cells, start, doorways } = await withMaze(visit, 'm0', ({ maze }) => maze);
    const atStart = centers[cells.map(String).indexOf(String(start))];
    const pixelOf = await visit.projection(atStart, [2, 2]);
    assert.deepEqual(await visit.colorAt(pixelOf(doorways[1])), [255, 255, 255]);
    for (const angle of [2.7, 2.85, 3, 3.15, 3.3, 3.45]) {
      const onRim = [Math.cos, Math.sin].map((along) => 2 + 2.04 * along(angle));
      assert.deepEqual(await visit.colorAt(pixelOf(onRim)), COLORS.wall, 'the rim is a true arc');
    }
    const walls = await visit.spot(COLORS.wall);
    await withMaze(visit, 'm0', (maze) => maze.setAttribute('mode', 'solution'));
    assert.equal((await visit.spot(COLORS.wall)).area, walls.area);
  });
}
