/** Paints a maze one cell at a time: a cell's colour, or its passages in a weave. */

import { difference } from './geometry.js';
import { BATCH, bleedOf, showsRounding, traceLine, usePaint, wallWidth } from './paint.js';

/** @import {Board} from './board.js' */
/** @import {Pen} from '../types.js' */

/**
 * @callback CellPainter
 * @param {Pen} pen
 * @param {Board} board
 * @param {number} cell
 * @param {number[]} open The cells to which it has a passage.
 * @returns {void}
 */

/** Half the width of a weave's passage, walls included. */
const WOVEN_HALF = 0.4;

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {(cell: number) => void} paint Called for each cell in sight.
 */
export function* paintEachCell(pen, board, paint) {
  let drawn = 0;
  for (const [cell, [x, y]] of board.maze.centers.entries()) {
    if (!pen.sees(x, y)) continue;
    paint(cell);
    if (++drawn % BATCH === 0) yield;
  }
  usePaint(pen, pen.colors.wall);
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {number} cell
 * @param {string} color
 */
export function fillCell(pen, board, cell, color) {
  const { context } = pen;
  const bleed = bleedOf(pen);
  const corners = board.maze.polygons?.[cell];
  usePaint(pen, color);
  if (!corners) {
    const [x, y] = board.maze.centers[cell];
    context.fillRect(x - 0.5 - bleed, y - 0.5 - bleed, 1 + 2 * bleed, 1 + 2 * bleed);
    return;
  }
  context.beginPath();
  traceLine(pen, corners);
  context.closePath();
  context.fill();
  context.lineWidth = 2 * bleed;
  context.lineJoin = showsRounding(pen) ? 'round' : 'bevel';
  context.stroke();
}

/**
 * Narrow passages on a shaded ground, so that one can be seen to pass under another.
 * @type {CellPainter}
 */
export function paintWovenCell(pen, board, cell, open) {
  const { context, colors } = pen;
  const [x, y] = board.maze.centers[cell];
  const doorways = board.maze.doorways
    .map((line) => difference([(line[0] + line[2]) / 2, (line[1] + line[3]) / 2], [x, y]))
    .filter(([across, down]) => Math.abs(across) + Math.abs(down) < 0.6)
    .map((reach) => ({ reach, climb: 0, tunnels: false }));
  const passages = [...doorways, ...open.map((other) => board.passage(cell, other))]
    .filter(({ climb }) => !climb);
  /** @type {[string, number, number][]} */
  const passes = [
    [colors.wall, WOVEN_HALF, 2 * bleedOf(pen)],
    [colors.floor, WOVEN_HALF - 0.75 * wallWidth(pen), 4 * bleedOf(pen)],
  ];
  for (const [color, half, bleed] of passes) {
    usePaint(pen, color);
    context.fillRect(x - half, y - half, 2 * half, 2 * half);
    for (const { reach: [across, down], tunnels } of passages) {
      const length = tunnels ? 1 - WOVEN_HALF : 0.5 + bleed;
      if (across) context.fillRect(x, y - half, Math.sign(across) * length, 2 * half);
      else context.fillRect(x - half, y, 2 * half, Math.sign(down) * length);
    }
  }
}
