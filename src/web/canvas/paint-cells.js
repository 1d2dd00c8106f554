/** Paints a maze one cell at a time, which a weave and a half-carved maze both need. */

import { cornersOf } from './cell-shapes.js';
import { distance, SIDES } from './geometry.js';
import { BATCH, bleedOf, showsRounding, traceLine, wallWidth } from './paint.js';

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
  context.fillStyle = color;
  if (board.square) {
    const [x, y] = board.maze.centers[cell];
    context.fillRect(x - 0.5 - bleed, y - 0.5 - bleed, 1 + 2 * bleed, 1 + 2 * bleed);
    return;
  }
  context.beginPath();
  traceLine(pen, cornersOf(board.maze, cell));
  context.closePath();
  context.fill();
  context.strokeStyle = color;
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
  const passages = open.map((other) => board.passage(cell, other)).filter(({ climb }) => !climb);
  /** @type {[string, number, number][]} */
  const passes = [
    [colors.wall, WOVEN_HALF, 2 * bleedOf(pen)],
    [colors.floor, WOVEN_HALF - 0.75 * wallWidth(pen), 4 * bleedOf(pen)],
  ];
  for (const [color, half, bleed] of passes) {
    context.fillStyle = color;
    context.fillRect(x - half, y - half, 2 * half, 2 * half);
    for (const { reach: [across, down], tunnels } of passages) {
      const length = tunnels ? 1 - WOVEN_HALF : 0.5 + bleed;
      if (across) context.fillRect(x, y - half, Math.sign(across) * length, 2 * half);
      else context.fillRect(x - half, y, 2 * half, Math.sign(down) * length);
    }
  }
}

/**
 * With rectangles alone, which are many times quicker than lines.
 * @type {CellPainter}
 */
function paintSquareCell(pen, board, cell, open) {
  const { context, colors } = pen;
  const [x, y] = board.maze.centers[cell];
  const wall = wallWidth(pen);
  const reaches = open.map((other) => board.passage(cell, other).reach);
  context.fillStyle = colors.floor;
  context.fillRect(x - (1 - wall) / 2, y - (1 - wall) / 2, 1 - wall, 1 - wall);
  for (const [across, down] of SIDES) {
    const isOpen = reaches.some((reach) => reach[0] * across + reach[1] * down > 0);
    const [long, thick] = isOpen ? [1 - wall, wall + 4 * bleedOf(pen)] : [1 + wall, wall];
    const [width, height] = across ? [thick, long] : [long, thick];
    context.fillStyle = isOpen ? colors.floor : colors.wall;
    context.fillRect(x + (across - width) / 2, y + (down - height) / 2, width, height);
  }
}

/** @type {CellPainter} */
function paintShapedCell(pen, board, cell, open) {
  const { context, colors } = pen;
  const { maze } = board;
  const [x, y] = maze.centers[cell];
  const beyond = open.flatMap((other) => {
    const { reach, climb } = board.passage(cell, other);
    return climb ? [] : [cornersOf(maze, other, [x + reach[0], y + reach[1]])];
  });
  fillCell(pen, board, cell, colors.floor);

  context.beginPath();
  const corners = cornersOf(maze, cell);
  corners.forEach((corner, index) => {
    const side = [corner, corners[(index + 1) % corners.length]];
    const isOpen = beyond.some((others) =>
      side.every((end) => others.some((other) => distance(end, other) < 0.02)));
    // The fill covered the tip of any wall that ends at this corner, so an open side still gets a
    // dot there. Rings get none, since most of their corners are only bends in an arc.
    if (!isOpen || maze.shape !== 'polar') traceLine(pen, isOpen ? [corner, corner] : side);
  });
  context.strokeStyle = colors.wall;
  context.lineWidth = wallWidth(pen);
  context.lineCap = showsRounding(pen) ? 'round' : 'square';
  context.stroke();
}

/**
 * Paints over whatever the cell looked like before, in the look of the finished maze.
 * @type {CellPainter}
 */
export function repaintCell(pen, board, cell, open) {
  if (board.maze.moves) {
    fillCell(pen, board, cell, pen.colors.floor);
  } else if (board.maze.crossings) {
    fillCell(pen, board, cell, pen.colors.rock);
    paintWovenCell(pen, board, cell, open);
  } else {
    (board.square ? paintSquareCell : paintShapedCell)(pen, board, cell, open);
  }
}
