/** Paints one cell or tile of a maze that is still being carved, as it is so far. */

import { difference, distance, moved, SIDES } from '../../canvas/geometry.js';
import { fillCell, paintWovenCell } from '../../canvas/paint-cells.js';
import { bleedOf, showsRounding, traceLine, wallWidth } from '../../canvas/paint.js';

/** @import {CellPainter} from '../../canvas/paint-cells.js' */
/** @import {Pen, Place, Point} from '../../types.js' */

/**
 * It goes by the tile's place, since the board has no cell for one that ends up as wall.
 * @param {Pen} pen
 * @param {Place} tile
 * @param {boolean} isFloor
 */
export function repaintTile({ context, colors }, [x, y], isFloor) {
  // Its edges are put between pixels, since a smoothed edge would show what was there before.
  const { a: scale, e: across, f: down } = context.getTransform();
  const [left, right, top, bottom] = [[x, across], [x + 1, across], [y, down], [y + 1, down]]
    .map(([edge, offset]) => (Math.round(edge * scale + offset) - offset) / scale);
  context.fillStyle = isFloor ? colors.floor : colors.tile;
  context.fillRect(left, top, right - left, bottom - top);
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
  if (board.maze.crossings) {
    fillCell(pen, board, cell, pen.colors.rock);
    paintWovenCell(pen, board, cell, open);
  } else {
    (board.square ? paintSquareCell : paintShapedCell)(pen, board, cell, open);
  }
}
