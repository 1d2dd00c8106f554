/** Paints what stands in a maze: stairs, joined edges, doors, keys and points to pass. */

import { locksOf } from './locks.js';
import { paintDisc, paintLabel, traceLine } from './paint.js';

/** @import {Board, Passage} from './board.js' */
/** @import {Lock} from './locks.js' */
/** @import {Pen, Point} from '../types.js' */

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Lock} lock
 */
function paintLock(pen, { maze: { centers } }, { door, key, letter, color }) {
  const { context } = pen;
  const half = Math.max(0.42, 6 / pen.scale);
  const [x, y] = centers[door];
  context.fillStyle = color;
  context.beginPath();
  context.arc(...centers[key], half * 0.9, 0, 2 * Math.PI);
  context.rect(x - half, y - half, 2 * half, 2 * half);
  context.fill();
  const style = /** @type {const} */ ({ size: 1.5 * half, color: 'white', align: 'center' });
  paintLabel(pen, letter, centers[door], style);
  paintLabel(pen, letter.toLowerCase(), centers[key], style);
}

/**
 * A solid triangle leads up, and a hollow one down.
 * @param {Pen} pen
 * @param {Point} center
 * @param {number} climb
 * @param {boolean} shared Whether the cell has stairs both ways.
 */
function paintStairs(pen, [x, middle], climb, shared) {
  const { context, colors } = pen;
  const size = shared ? 0.17 : 0.27;
  const y = shared ? middle - 0.2 * climb : middle;
  const base = y + 0.75 * size * climb;
  context.beginPath();
  traceLine(pen, [[x, y - size * climb], [x + size, base], [x - size, base]]);
  context.closePath();
  context.fillStyle = climb > 0 ? colors.stairs : colors.floor;
  context.fill();
  context.strokeStyle = colors.stairs;
  context.stroke();
}

/**
 * @param {Pen} pen
 * @param {Point} center
 * @param {Point} reach
 */
function paintWrapArrow(pen, [x, y], reach) {
  const [across, down] = reach.map((length) => length / Math.hypot(...reach));
  /** @type {(ahead: number, aside: number) => Point} */
  const at = (ahead, aside) =>
    [x + across * ahead - down * aside, y + down * ahead + across * aside];
  pen.context.beginPath();
  traceLine(pen, [at(0.38, -0.16), at(0.54, 0), at(0.38, 0.16)]);
  pen.context.strokeStyle = pen.colors.stairs;
  pen.context.stroke();
}

/**
 * @param {Board} board
 * @returns {Point[]} The top left cell centre that each floor would have if it were a rectangle.
 */
function floorCornersOf({ maze: { levels = 1, cells, centers } }) {
  if (levels === 1) return [];
  /** @type {Point[]} */
  const corners = Array.from({ length: levels }, () => [Infinity, Infinity]);
  cells.forEach(([, , z = 0], cell) => {
    const [x, y] = centers[cell];
    corners[z] = [Math.min(corners[z][0], x), Math.min(corners[z][1], y)];
  });
  return corners;
}

/**
 * @param {Board} board
 * @returns {{center: Point, passages: Passage[]}[]} The cells with stairs or a joined edge.
 */
function exitsOf(board) {
  const { levels, wrap, centers } = board.maze;
  if (!levels && !wrap) return [];
  return centers.flatMap((center, cell) => {
    const passages = board.neighborsOf(cell).map((other) => board.passage(cell, other))
      .filter(({ climb, wraps }) => climb || wraps);
    return passages.length ? [{ center, passages }] : [];
  });
}

/**
 * @param {Board} board
 * @returns {(pen: Pen, isUnlocked?: (lock: Lock) => boolean) => void}
 */
export function featuresPainter(board) {
  const [exits, floors, locks] = [exitsOf(board), floorCornersOf(board), locksOf(board)];
  return (pen, isUnlocked) => {
    const { context } = pen;
    context.lineWidth = 0.08;
    context.lineCap = context.lineJoin = 'round';
    for (const { center, passages } of exits) {
      if (!pen.sees(...center)) continue;
      const shared = passages.filter(({ climb }) => climb).length > 1;
      for (const { climb, reach } of passages) {
        if (climb) paintStairs(pen, center, climb, shared);
        else paintWrapArrow(pen, center, reach);
      }
    }
    const size = Math.min(1.4, 14 / pen.scale);
    floors.forEach(([x, y], z) => paintLabel(pen, `Floor ${z + 1}`, [x - 0.5, y - 0.8 - size / 2],
      { size, color: pen.colors.faint, align: 'left' }));
    board.maze.via?.forEach((place, index) => {
      const center = board.centerOf(place);
      paintDisc(pen, center, pen.colors.path, 7);
      paintLabel(pen, String(index + 1), center,
        { size: Math.max(0.4, 9 / pen.scale), color: 'white', align: 'center' });
    });
    for (const lock of locks) {
      context.globalAlpha = isUnlocked?.(lock) ? 0.2 : 1;
      paintLock(pen, board, lock);
    }
    context.globalAlpha = 1;
  };
}
