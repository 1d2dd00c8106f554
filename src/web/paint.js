/** Paints a maze's walls, paths and markers. */

/** @import {Board} from './board.js' */
/** @import {Pen, Point, Scene} from './types.js' */

/** Shapes painted between one chance to pause and the next. */
export const BATCH = 1000;

/**
 * In units. Walls thicken as the view shrinks, so that they never fade out.
 * @param {Pen} pen
 */
export const wallWidth = ({ scale }) => Math.max(0.14, Math.min(0.4, 0.9 / scale));

/**
 * @param {Pen} pen
 * @param {number[][]} walls
 */
function* paintWalls(pen, walls) {
  const { context } = pen;
  context.strokeStyle = pen.colors.wall;
  context.lineWidth = wallWidth(pen);
  // Round ends are several times as slow, and too small to see from afar.
  context.lineCap = pen.scale > 8 ? 'round' : 'square';
  let drawn = 0;
  context.beginPath();
  for (const wall of walls) {
    if (!pen.sees(wall[0], wall[1], wall[2], wall[3])) continue;
    context.moveTo(wall[0], wall[1]);
    context.lineTo(wall[2], wall[3]);
    if (++drawn % BATCH) continue;
    context.stroke();
    yield;
    context.beginPath();
  }
  context.stroke();
}

/**
 * @param {Pen} pen
 * @param {Board} board
 */
function* paintTiles(pen, board) {
  const { context } = pen;
  context.fillStyle = pen.colors.tile;
  context.fillRect(0, 0, board.width, board.height);
  context.fillStyle = pen.colors.floor;
  // Neighbours overlap a little, or smoothing would leave a seam between them.
  const bleed = Math.min(0.1, 0.5 / pen.scale);
  let drawn = 0;
  for (const [x, y] of board.maze.cells) {
    if (!pen.sees(x, y)) continue;
    context.fillRect(x - bleed, y - bleed, 1 + 2 * bleed, 1 + 2 * bleed);
    if (++drawn % BATCH === 0) yield;
  }
}

/**
 * @param {Pen} pen
 * @param {Point[]} points
 * @param {string} color
 */
export function* paintPath(pen, points, color) {
  const { context } = pen;
  context.strokeStyle = color;
  context.lineWidth = Math.max(0.3, 1.5 / pen.scale);
  context.lineCap = context.lineJoin = 'round';
  for (let first = 0; first < points.length; first += BATCH) {
    context.beginPath();
    for (const [x, y] of points.slice(first, first + BATCH + 1)) context.lineTo(x, y);
    context.stroke();
    yield;
  }
}

/**
 * Fills the outline that `trace` draws, with a rim that sets it off from whatever lies below.
 * @param {Pen} pen
 * @param {string} color
 * @param {(radius: number) => void} trace
 */
function paintMarker({ context, colors, scale }, color, trace) {
  const radius = Math.max(0.3, 5 / scale);
  context.beginPath();
  trace(radius);
  context.closePath();
  context.strokeStyle = colors.floor;
  context.lineWidth = radius * 0.45;
  context.stroke();
  context.fillStyle = color;
  context.fill();
}

/**
 * @param {Pen} pen
 * @param {Point} center
 * @param {string} color
 */
export function paintDisc(pen, [x, y], color) {
  paintMarker(pen, color, (radius) => pen.context.arc(x, y, radius, 0, 2 * Math.PI));
}

/**
 * @param {Pen} pen
 * @param {Point} center
 */
export function paintGoal(pen, [x, y]) {
  paintMarker(pen, pen.colors.goal, (radius) => {
    for (const [across, down] of [[0, -1], [1, 0], [0, 1], [-1, 0]]) {
      pen.context.lineTo(x + across * radius * 1.2, y + down * radius * 1.2);
    }
  });
}

/**
 * @param {Pen} pen
 * @param {Board} board
 */
export function paintEnds(pen, board) {
  const { start, goal, goals = [goal] } = board.maze;
  paintDisc(pen, board.centerOf(start), pen.colors.start);
  for (const point of goals) paintGoal(pen, board.centerOf(point));
}

/**
 * @param {Board} board
 * @param {boolean} [solved]
 * @returns {Scene}
 */
export function mazeScene(board, solved = false) {
  const { moves, walls } = board.maze;
  return {
    extent: board,
    backdrop: (pen) => (moves ? paintTiles(pen, board) : paintWalls(pen, walls)),
    path: solved ? board.solutionPath() : undefined,
    overlay: (pen) => paintEnds(pen, board),
  };
}
