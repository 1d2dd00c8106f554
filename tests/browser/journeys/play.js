import assert from 'node:assert/strict';
import { COLORS, PHONE } from '../support/visit.js';

/** Clockwise from east. */
const KEYS = ['ArrowRight', 'c', 'ArrowDown', 'z', 'ArrowLeft', 'q', 'ArrowUp', 'e'];

/** Opens a maze, and returns the centres of the cells along its solution. */
async function begin(visit, query, mask) {
  const fragment = mask ? `#mask=${Buffer.from(mask).toString('base64url')}` : '';
  await visit.go(`tab=play&${query}${fragment}`);
  const { cells, centers, solution } = await visit.ask(`maze?encoding=graph&${query}`, mask);
  return solution.path.map((point) => centers[cells.map(String).indexOf(String(point))]);
}

function keysAlong(route) {
  return route.slice(1).map(([x, y], index) => {
    const bearing = Math.atan2(y - route[index][1], x - route[index][0]);
    return KEYS.at(Math.round(bearing / (Math.PI / 4)));
  });
}

async function pixelsAlong(visit, route) {
  return route.map(await visit.locator(route[0], route.at(-1), COLORS.walker));
}

async function assertPerfect(visit, route) {
  await visit.sees('#verdict', /./);
  assert.match(await visit.text('#verdict'), new RegExp(`^Perfect! ${route.length - 1} steps`));
}

export default function play(journey) {
  journey('walks every shape by keyboard', async (visit) => {
    for (const [query, mask] of [
      ['shape=hex&w=4&h=4'], ['shape=triangle&w=6&h=3'], ['shape=polar&size=4'],
      ['shape=upsilon&w=4&h=4'],
      ['algorithm=random-fill&w=7&h=7&density=40&solvable=true'], ['w=4', '####\n##\n##\n'],
    ]) {
      const route = await begin(visit, `${query}&seed=3`, mask);
      for (const key of keysAlong(route)) await visit.page.keyboard.press(key);
      await assertPerfect(visit, route);
    }
  });

  journey('stops at walls, and compares a detour with the best', async (visit) => {
    const { keyboard } = visit.page;
    const route = await begin(visit, 'w=4&h=4&seed=3');
    await keyboard.press('ArrowUp');
    assert.equal(await visit.text('#steps'), '0');
    const detour = [route[0], route[1], ...route];
    for (const key of keysAlong(detour)) await keyboard.press(key);
    await visit.sees('#verdict', /./);
    assert.equal(await visit.text('#verdict'),
      `You made it in ${route.length + 1} steps. The shortest way takes ${route.length - 1}.`);

    await visit.press('Undo');
    await keyboard.press('Backspace');
    assert.equal(await visit.text('#steps'), String(route.length - 1));
    assert.equal(await visit.text('#verdict'), '');
    await visit.press('Start again');
    assert.equal(await visit.text('#steps'), '0');
  }, { proxied: true });

  journey('walks by dragging the mouse', async (visit) => {
    const route = await begin(visit, 'shape=polar&size=4&seed=5');
    await visit.drag(await pixelsAlong(visit, route));
    await assertPerfect(visit, route);
  });

  journey('walks by tapping, and by dragging a finger', async (visit) => {
    const route = await begin(visit, 'shape=hex&w=5&h=5&seed=5');
    const pixels = await pixelsAlong(visit, route);
    await visit.page.touchscreen.tap(...pixels[1]);
    await visit.sees('#steps', /^1$/);
    await visit.touch(pixels.slice(1).map((pixel) => [pixel]));
    await assertPerfect(visit, route);
  }, PHONE);
}
