/** Organic mazes, of whose cells the page knows only what the service tells it. */

import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { packed } from '../support/visit.js';
import { assertPerfect, begin, pixelsAlong } from '../support/walking.js';

const ROCK = [0xcf, 0xd5, 0xe1];
const RING = '#######\n#######\n##   ##\n##   ##\n##   ##\n#######\n#######\n';

export default function organic(journey) {
  journey('makes, plays, watches and solves an organic maze', async (visit) => {
    const query = 'shape=organic&w=7&seed=3';
    const route = await begin(visit, query, RING);
    const maze = await visit.ask(`maze?${query}`, RING);
    const middle = maze.bounds.map((side) => side / 2);
    await visit.drag(await pixelsAlong(visit, route));
    await assertPerfect(visit, route);

    await visit.openTab('Make');
    await visit.sees('#stage .caption', `${maze.cells.length} organic cells`);
    const pixelOf = await visit.projection(route[0], route.at(-1));
    assert.deepEqual(await visit.colorAt(pixelOf(middle)), ROCK, 'the hole is shaded');
    await visit.drag([pixelOf(route.at(-1)), pixelOf(route[2])]);
    assert.equal(visit.address.get('goal'), String(maze.solution.path[2]));
    await visit.press('New maze');
    assert.equal(visit.address.get('goal'), null, 'the next maze may have no such cell');

    await visit.show(`${query}&tab=watch#mask=${packed(RING)}`);
    const uncarved = (await visit.spot(ROCK)).area;
    await visit.page.getByLabel('Progress').fill(String(maze.links.length - 1));
    assert.ok((await visit.spot(ROCK)).area < uncarved / 10);

    await visit.show(`tab=solve&file_name=maze.json#file=${packed(JSON.stringify(maze))}`);
    assert.equal(await visit.headline(), `good: Solved in ${route.length - 1} steps`);
    assert.ok((await visit.spot(COLORS.path)).area > 0);
  });
}
