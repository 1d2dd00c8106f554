/** Paints thin walls, with their curves and their doorways. */

import { difference, distance, moved, scaled } from './geometry.js';
import { BATCH, showsRounding, traceLine, usePaint, wallWidth } from './paint.js';

/** @import {Board} from './board.js' */
/** @import {Pen, Point} from '../types.js' */

/** In pixels to a unit: from here on, the straight pieces of a curve would show. */
const SHOWS_PIECES = 24;
/** The cosine of the sharpest turn that is taken for a bend in a curve, and not for a corner. */
const GENTLEST_CORNER = 0.93;

/** @param {number[]} line */
const stepOf = (line) => difference(line.slice(2), line);

/**
 * @param {number[] | undefined} first
 * @param {number[] | undefined} second
 * @returns {Point | undefined} The heading where they meet, if they are pieces of one curve.
 */
function tangentBetween(first, second) {
  if (!first || !second || first[2] !== second[0] || first[3] !== second[1]) return undefined;
  const [one, other] = [stepOf(first), stepOf(second)];
  const [length, otherLength] = [Math.hypot(...one), Math.hypot(...other)];
  const cosine = (one[0] * other[0] + one[1] * other[1]) / (length * otherLength);
  const isCurve = cosine > GENTLEST_CORNER && Math.abs(Math.log2(length / otherLength)) < 1;
  return isCurve ? scaled(moved(one, other), 1 / (length + otherLength)) : undefined;
}

/**
 * Goes on from the beginning of a wall to its end, in a curve that flows into those beside it.
 * @param {Pen} pen
 * @param {number[][]} walls
 * @param {number} index
 */
function traceCurved({ context }, walls, index) {
  const wall = walls[index];
  const step = stepOf(wall);
  const [out, into] = [0, 1].map((end) => {
    const tangent = tangentBetween(walls[index + end - 1], walls[index + end]);
    return tangent ? scaled(tangent, Math.hypot(...step) / 3) : scaled(step, 1 / 3);
  });
  context.bezierCurveTo(wall[0] + out[0], wall[1] + out[1], wall[2] - into[0], wall[3] - into[1],
    wall[2], wall[3]);
}

/**
 * @param {Pen} pen
 * @param {Board} board
 */
function paintDoorways(pen, { maze: { doorways } }) {
  /** @type {Point[][]} A curved doorway comes as several lines. */
  const gaps = [];
  for (const [x, y, toX, toY] of doorways) {
    if (String(gaps.at(-1)?.at(-1)) !== String([x, y])) gaps.push([[x, y]]);
    gaps[gaps.length - 1].push([toX, toY]);
  }
  const { context } = pen;
  const width = wallWidth(pen);
  context.save();
  usePaint(pen, pen.colors.floor);
  context.lineWidth = width + 0.04 + 2 / pen.scale;
  context.lineCap = 'butt';
  context.lineJoin = 'round';
  for (const points of gaps) {
    const length = points.slice(1).reduce((sum, to, index) => sum + distance(points[index], to), 0);
    // One dash, which stops short of the walls on either side.
    context.setLineDash([0, width / 2, Math.max(0, length - width), length]);
    context.beginPath();
    traceLine(pen, points);
    context.stroke();
  }
  context.restore();
}

/**
 * @param {Pen} pen
 * @param {Board} board
 */
export function* paintWalls(pen, board) {
  const { context } = pen;
  const { walls } = board.maze;
  const curves = !board.square && pen.scale > SHOWS_PIECES;
  context.strokeStyle = pen.colors.wall;
  context.lineWidth = wallWidth(pen);
  context.lineCap = showsRounding(pen) ? 'round' : 'square';
  let drawn = 0;
  context.beginPath();
  for (const [index, wall] of walls.entries()) {
    if (!pen.sees(wall[0], wall[1], wall[2], wall[3])) continue;
    context.moveTo(wall[0], wall[1]);
    if (curves) traceCurved(pen, walls, index);
    else context.lineTo(wall[2], wall[3]);
    if (++drawn % BATCH) continue;
    context.stroke();
    yield;
    context.beginPath();
  }
  context.stroke();
  paintDoorways(pen, board);
}
