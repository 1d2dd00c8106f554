/** Walks a maze in Play. */

import assert from 'node:assert/strict';
import { COLORS } from './canvas.js';
import { packed } from './visit.js';

/** Clockwise from east. */
const KEYS = ['ArrowRight', 'c', 'ArrowDown', 'z', 'ArrowLeft', 'q', 'ArrowUp', 'e'];

/** Opens a maze, and returns the centres of the cells along its solution. */
export async function begin(visit, query, mask) {
  const fragment = mask ? `#mask=${packed(mask)}` : '';
  await visit.show(`tab=play&${query}${fragment}`);
  const { cells, centers, solution } = await visit.ask(`maze?encoding=graph&${query}`, mask);
  return solution.path.map((point) => centers[cells.map(String).indexOf(String(point))]);
}

export function keysAlong(route) {
  return route.slice(1).map(([x, y], index) => {
    const bearing = Math.atan2(y - route[index][1], x - route[index][0]);
    return KEYS.at(Math.round(bearing / (Math.PI / 4)));
  });
}

export async function pixelsAlong(visit, route) {
  return route.map(await visit.projection(route[0], route.at(-1), COLORS.walker));
}

export async function assertPerfect(visit, route) {
  assert.match(await visit.headline(), new RegExp(`^good: Perfect! ${route.length - 1} steps`));
}

export async function pressAll({ page }, keys) {
  for (const key of keys) await page.keyboard.press(key);
}
