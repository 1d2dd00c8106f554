/** Adds the pictures that stand at a maze's ends on its sheet. */

import { ENDS } from './ends-tool.js';
import { difference, distance, moved, scaled } from './geometry.js';
import { paintLabel } from './paint.js';

/** @import {Board} from './board.js' */
/** @import {End} from './ends-tool.js' */
/** @import {Extent, Point, Scene} from '../types.js' */

const PICTURES_IN_A_SIDE = 8;

/** @type {WeakMap<Board, Extent>} The view keeps its zoom only while the extent is the same. */
const extents = new WeakMap();

/**
 * Outside the end's doorway, or else in its own cell.
 * @param {Board} board
 * @param {End} end
 * @returns {{at: Point, size: number}}
 */
function placeFor(board, end) {
  const center = board.centerOf(board.maze[end]);
  const size = Math.max(board.width, board.height) / PICTURES_IN_A_SIDE;
  const middles = board.maze.doorways
    .map(([x, y, toX, toY]) => /** @type {Point} */ ([(x + toX) / 2, (y + toY) / 2]))
    .filter((middle) => distance(middle, center) < 1.2);
  if (!middles.length) return { at: center, size: Math.max(0.8, size / 2) };
  const doorway = scaled(middles.reduce(moved), 1 / middles.length);
  const reach = (0.15 + 0.65 * size) / (distance(doorway, center) || 1);
  return { at: moved(doorway, scaled(difference(doorway, center), reach)), size };
}

/**
 * @param {Scene} scene
 * @param {Board} board
 * @param {Record<End, string | undefined>} art An emoji for each end that has one.
 * @returns {Scene}
 */
export function withEndArt(scene, board, art) {
  if (!art.start && !art.goal) return scene;
  const places = ENDS.map((end) => placeFor(board, end));
  const [[left, right], [top, bottom]] = [board.width, board.height].map((side, axis) => [
    Math.min(0, ...places.map(({ at, size }) => at[axis] - 0.6 * size)),
    Math.max(side, ...places.map(({ at, size }) => at[axis] + 0.6 * size)),
  ]);
  const extent = extents.get(board) ?? { left, top, width: right - left, height: bottom - top };
  extents.set(board, extent);
  return {
    ...scene,
    extent,
    overlay(pen) {
      scene.overlay?.(pen);
      places.forEach(({ at, size }, index) => paintLabel(pen, art[ENDS[index]] ?? '', at,
        { size, color: pen.colors.wall, align: 'center', weight: 400 }));
    },
  };
}
