/** Moving the start and the goal of a maze in Make. */

import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { outputOf } from '../support/shell.js';
import { packed } from '../support/visit.js';

/** The document of the maze in the address, as Print & export would give it. */
async function exported(visit) {
  await visit.show(`${visit.address}&tab=take&format=json&encoding=graph&with_solution=true`);
  return JSON.parse((await visit.download()).bytes);
}

/** Drags the start so many steps along the solution. Gives the maze as it was. */
async function moveStart(visit, query, steps) {
  await visit.show(query);
  const maze = await visit.ask(`maze?${query}&encoding=graph`);
  const route = maze.solution.path
    .map((point) => maze.centers[maze.cells.map(String).indexOf(String(point))]);
  const pixelOf = await visit.projection(route[0], route.at(-1));
  await visit.drag([route[0], route.at(steps)].map(pixelOf));
  return maze;
}

export default function ends(journey) {
  journey('sets the ends by clicking and by dragging, but not on each other', async (visit) => {
    await visit.go('w=8&h=6&seed=1');
    const pixelOf = await visit.projection([0, 0], [7, 5]);
    const stated = () => [visit.address.get('start'), visit.address.get('goal')];
    await visit.page.mouse.click(...pixelOf([3, 2]));
    await visit.press('Start here');
    await visit.drag([[7, 5], [6, 3], [5, 0]].map(pixelOf));
    assert.deepEqual(stated(), ['3,2', '5,0']);
    assert.deepEqual(await visit.colorAt(pixelOf([3, 2])), COLORS.start);
    assert.deepEqual(await visit.colorAt(pixelOf([5, 0])), COLORS.goal);

    await visit.drag([[5, 0], [3, 2]].map(pixelOf));
    assert.deepEqual(stated(), ['3,2', '5,0']);
    await visit.page.mouse.click(...pixelOf([3, 2]));
    assert.ok(await visit.page.locator('#ends-menu').isHidden());

    await visit.enter('w', '3');
    assert.match(await visit.text('#stage .caption'), /3 × 6/, 'the ends give way to a new size');
  });

  journey('moves one end, and no wall, key or other end', async (visit) => {
    for (const [query, steps] of [
      ['algorithm=dungeon&locks=2&w=30&h=30&seed=1', 60],
      ['w=8&h=8&difficulty=hard&seed=1', -4], ['outline=cat&w=14&seed=1', -9],
      ['age=5&shape=organic&outline=cat&seed=1', 9],
    ]) {
      const { links, locks, goal, solution: { path } } = await moveStart(visit, query, steps);
      const moved = await exported(visit);
      assert.deepEqual([moved.start, moved.goal, moved.links, moved.locks],
        [path.at(steps), goal, links, locks], query);
    }

    // The last of them is the same maze on each tab.
    const { solution } = await exported(visit);
    await visit.choose('SVG');
    const { name, bytes } = await visit.download();
    const needed = await visit.download('#take-curl >> text=Save that file');
    assert.ok(bytes.equals(outputOf(await visit.text('#take-curl pre'), name, needed)));
    await visit.openTab('Watch');
    assert.match(await visit.text('#tallies'), /^Puzzle\s+0 of \d+ changes/);
    await visit.openTab('Play');
    assert.equal(await visit.page.evaluate('player.maze.solution.steps'), solution.steps);
    await visit.press('Next maze');
    assert.equal(visit.address.get('moved_start'), null);
  });

  journey('keeps the ends of a link that came without its mask or its maze', async (visit) => {
    const mask = '####\n####\n##\n';
    await visit.go('w=4&seed=1&start=1,1&goal=3,0#mask=left-out-123456789012');
    await visit.drop('mask.txt', mask);
    await visit.page.waitForURL(new RegExp(`mask=${packed(mask)}`));
    assert.deepEqual([visit.address.get('start'), visit.address.get('goal')], ['1,1', '3,0']);

    await visit.show('tab=solve&file_name=a.txt&my_goal=2,1#file=left-out-123456789012');
    await visit.drop('a.txt', '######\n#S..G#\n######');
    await visit.sees('#headline', ' 1 step');
  });
}
