/** Dungeons; and Play, in mazes with tunnels, stairs, joined edges, keys, or no end. */

import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { PHONE } from '../support/visit.js';
import { assertPerfect, begin, pixelsAlong, pressAll } from '../support/walking.js';

const KEYS = {
  east: 'd', west: 'a', north: 'w', south: 's', northeast: 'e', northwest: 'q', southeast: 'c',
  southwest: 'z', upstairs: 'r', downstairs: 'f',
};

/** The direction of one step, worked out from coordinates alone. */
function directionOf({ shape, width, height }, [x, y, z = 0], [toX, toY, toZ = 0]) {
  if (z !== toZ) return toZ > z ? 'upstairs' : 'downstairs';
  const shortest = (difference, size) => difference - size * Math.round(difference / size);
  const shift = (row) => (shape === 'hex' ? (row % 2) / 2 : 0);
  const across = shortest(toX + shift(toY) - x - shift(y), width);
  const down = shortest(toY - y, height);
  return ['north', '', 'south'][Math.sign(down) + 1] + ['west', '', 'east'][Math.sign(across) + 1];
}

const keysOf = (maze, path) =>
  path.slice(1).map((point, index) => KEYS[directionOf(maze, path[index], point)]);

const takesLeap = (path, length) => path.slice(1).some((point, index) =>
  [0, 1].some((axis) => Math.abs(point[axis] - path[index][axis]) === length));

export default function kinds(journey) {
  journey('widens a dungeon’s passages, and shades its doors as a download does', async (visit) => {
    visit.expectRefusal(400);
    const query = 'algorithm=dungeon&w=30&h=30&seed=2';
    // In a link, `corridor` is an option of a map, and leaves a dungeon as it is.
    await visit.show(`${query}&corridor=3&tab=play`);
    assert.deepEqual(await visit.page.evaluate('player.maze.doors'),
      (await visit.ask(`maze?${query}`)).doors);

    await visit.openTab('Make');
    await visit.enter('corridor_width', '2');
    const { start, goal, doors } = await visit.ask(`maze?${query}&corridor=2`);
    const svg = String(await visit.bytesOf(`maze?${query}&corridor=2&format=svg`));
    const shade = Buffer.from(svg.match(/class="room-door" fill="#(\w{6})"/)[1], 'hex');
    for (const [tab, marker] of [['Make', COLORS.start], ['Play', COLORS.walker]]) {
      await visit.openTab(tab);
      const shown = await visit.colorAt((await visit.projection(start, goal, marker))(doors[0]));
      assert.ok(shown.every((part, at) => Math.abs(part - shade[at]) <= 1), tab);
    }
    await visit.openTab('Make');
    await visit.enter('corridor_width', '12');
    assert.match(await visit.problemAt('corridor_width'), /^Such passages are wider/);
  });

  journey('walks through tunnels, up stairs and round edges by keyboard', async (visit) => {
    for (const [kind, ...leaps] of [
      ['weave=100&wrap=x', 2, 5], ['wrap=both', 5], ['shape=hex&wrap=both', 5], ['levels=3'],
    ]) {
      const maze = await visit.ask(`maze?w=6&h=6&seed=2&${kind}`);
      assert.ok(leaps.every((length) => takesLeap(maze.solution.path, length)));
      await visit.show(`tab=play&w=6&h=6&seed=2&${kind}`);
      await pressAll(visit, keysOf(maze, maze.solution.path));
      await assertPerfect(visit, maze.solution.path);
    }
  });

  journey('takes stairs, tunnels and a way round by tapping', async (visit) => {
    const query = 'w=5&h=5&levels=2&weave=100&wrap=x&seed=3';
    const route = await begin(visit, query);
    const maze = await visit.ask(`maze?${query}`);
    const { path } = maze.solution;
    assert.ok(takesLeap(path, 2) && takesLeap(path, 4));
    const pixelOf = await visit.projection(route[0], route.at(-1), COLORS.walker);
    for (const [index, key] of keysOf(maze, path).entries()) {
      const [x, y] = route[index];
      const wraps = Math.abs(path[index + 1][0] - path[index][0]) > 2;
      const gap = [x + (key === 'd' ? 0.6 : -0.6), y];
      const target = ('rf'.includes(key) && route[index]) || (wraps && gap) || route[index + 1];
      await visit.page.touchscreen.tap(...pixelOf(target));
    }
    await assertPerfect(visit, route);
  }, PHONE);

  journey('opens a door only with its key', async (visit) => {
    const query = 'w=4&h=4&seed=1';
    const direct = await visit.ask(`maze?${query}`);
    await visit.go(`tab=play&${query}&locks=1`);
    await pressAll(visit, keysOf(direct, direct.solution.path));
    assert.equal(await visit.headline(), 'doubt: Door A is locked. Fetch key a first.');

    await visit.press('Start again');
    const route = await begin(visit, `${query}&locks=1`);
    await visit.drag(await pixelsAlong(visit, route));
    await assertPerfect(visit, route);
  });

  journey('roams the endless maze from chunk to chunk', async (visit) => {
    // The chunks from -4,0 to 0,0 make one maze, so the service can find a way across them.
    const query = 'w=5&h=5&seed=7';
    const chunks = await Promise.all([-4, -3, -2, -1, 0]
      .map((x) => visit.ask(`maze?${query}&chunk=${x},0`)));
    const { north, south, west, east } = chunks[0].directions;
    const outward = (x, y) =>
      (!y && north) | (y === 4 && south) | (!x && west) | (x === 24 && east);
    const grid = chunks[0].grid.map((_, y) => chunks.flatMap((chunk) => chunk.grid[y])
      .map((bits, x) => bits & ~outward(x, y)));
    const strip = await visit.ask('solve',
      JSON.stringify({ encoding: 'passages', grid, start: [20, 0], goal: [1, 3] }));

    const reconnect = await visit.cutOff(/chunk=-1/);
    await visit.go(`tab=play&${query}&chunk=0,0`);
    await visit.sees('.problem', 'did not answer');
    await reconnect();
    await visit.press('Retry');
    for (const key of keysOf(strip, strip.solution.path)) {
      await visit.page.keyboard.press(key);
      await visit.settle();
    }
    assert.equal(await visit.headline(), 'plain: You are 19 west and 3 south of the start.');
    assert.ok((await visit.spot(COLORS.walker)).area > 0);
  });
}
