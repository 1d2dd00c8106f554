/** Paints a maze one cell at a time, which a weave and a half-carved maze both need. */

import { difference, distance, moved, SIDES } from './geometry.js';
import { BATCH, bleedOf, showsRounding, traceLine, usePaint, wallWidth } from './paint.js';

/** @import {Board} from './board.js' */
/** @import {Pen, Point} from '../types.js' */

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
  const { centers, polygons = [] } = board.maze;
  // The corners of each cell that this one opens into, as if it lay just beyond a joined edge.
  const beyond = open.flatMap((other) => {
    const { reach, climb } = board.passage(cell, other);
    const shift = difference(moved(centers[cell], reach), centers[other]);
    return climb ? [] : [polygons[other].map((corner) => moved(corner, shift))];
  });
  fillCell(pen, board, cell, colors.floor);

  /** @type {Point[][]} */
  const sides = polygons[cell].map((corner, index, all) => [corner, all[(index + 1) % all.length]]);
  const openings = sides.map((side) => beyond.find((corners) =>
    side.every((end) => corners.some((corner) => distance(end, corner) < 0.01))));
  context.beginPath();
  sides.forEach((side, index) => {
    // The fill covered the tip of any wall that ends where an opening begins, so that gets a dot.
    if (!openings[index]) traceLine(pen, side);
    else if (openings[index] !== openings.at(index - 1)) traceLine(pen, [side[0], side[0]]);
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
