/** Paints thin walls, with their curves and their doorways. */

import { clamp, difference, distance, moved, scaled } from './geometry.js';
import { BATCH, showsRounding, traceLine, wallWidth } from './paint.js';
import { loopsAround } from './rim.js';

/** @import {Board} from './board.js' */
/** @import {Maze, Pen, Point} from '../types.js' */

/** In pixels to a unit: from here on, the straight pieces of a curve would show. */
const SHOWS_PIECES = 24;
/** The cosine of the sharpest turn that is taken for a bend in a curve, and not for a corner. */
const GENTLEST_CORNER = 0.93;
/** In units: more than the pieces of a curve stray from it. */
const NEARLY_NOTHING = 0.03;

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

/** @type {(line: number[], part: number) => Point} */
const along = (line, part) => moved([line[0], line[1]], scaled(stepOf(line), part));

/**
 * @param {number[]} line
 * @param {number[]} point
 * @returns {number} How far along the line its nearest point is, from 0 to 1.
 */
function partNearest(line, point) {
  const [[across, down], [x, y]] = [stepOf(line), difference(point, line)];
  return clamp((x * across + y * down) / (across ** 2 + down ** 2), 0, 1);
}

/**
 * @param {number[]} wall
 * @param {number[]} gap
 * @returns {number[][]} What is left of the wall. The two need not be cut at the same points.
 */
function without(wall, gap) {
  const [from, to] = [gap, gap.slice(2)].map((end) => partNearest(wall, end))
    .sort((one, other) => one - other);
  const middle = along(wall, (from + to) / 2);
  const isAlong = distance(middle, along(gap, partNearest(gap, middle))) < NEARLY_NOTHING;
  if (!isAlong || distance(along(wall, from), along(wall, to)) < 0.001) return [wall];
  return [[wall[0], wall[1], ...along(wall, from)], [...along(wall, to), wall[2], wall[3]]]
    .filter((rest) => Math.hypot(...stepOf(rest)) > NEARLY_NOTHING);
}

/**
 * @param {number[][]} walls
 * @param {number[][]} doorways
 */
function withoutDoorways(walls, doorways) {
  /** @type {(wall: number[], gap: number[], axis: number) => boolean} */
  const overlaps = (wall, gap, axis) =>
    Math.abs(wall[axis] + wall[axis + 2] - gap[axis] - gap[axis + 2]) - 0.1
      < Math.abs(wall[axis] - wall[axis + 2]) + Math.abs(gap[axis] - gap[axis + 2]);
  const opened = [];
  for (const wall of walls) {
    let rests = [wall];
    for (const gap of doorways) {
      const isNear = overlaps(wall, gap, 0) && overlaps(wall, gap, 1);
      if (isNear) rests = rests.flatMap((rest) => without(rest, gap));
    }
    opened.push(...rests);
  }
  return opened;
}

/** @type {WeakMap<Maze, {walls: number[][], rim: number[][], holes: Point[][]}>} */
const drawings = new WeakMap();

/** @param {Maze} maze */
function drawingOf(maze) {
  const { walls, doorways, shape, polygons = [] } = maze;
  let drawing = drawings.get(maze);
  if (!drawing) {
    // As in the service's pictures, an organic maze's silhouette is made to stand out.
    const loops = loopsAround(shape === 'organic' ? polygons : []);
    const rim = loops.flatMap(({ corners }) =>
      corners.map((corner, index) => [...corners.at(index - 1) ?? corner, ...corner]));
    drawing = {
      // The endless maze has no doorways, and its list of walls grows.
      walls: doorways.length ? withoutDoorways(walls, doorways) : walls,
      rim: withoutDoorways(rim, doorways),
      holes: loops.filter(({ isHole }) => isHole).map(({ corners }) => corners),
    };
    drawings.set(maze, drawing);
  }
  return drawing;
}

/**
 * @param {Pen} pen
 * @param {number[][]} lines
 * @param {number} width
 * @param {boolean} curves
 */
function* paintLines(pen, lines, width, curves) {
  const { context } = pen;
  context.strokeStyle = pen.colors.wall;
  context.lineWidth = width;
  context.lineCap = showsRounding(pen) ? 'round' : 'square';
  let drawn = 0;
  context.beginPath();
  for (const [index, line] of lines.entries()) {
    if (!pen.sees(line[0], line[1], line[2], line[3])) continue;
    context.moveTo(line[0], line[1]);
    if (curves) traceCurved(pen, lines, index);
    else context.lineTo(line[2], line[3]);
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
export function* paintWalls(pen, board) {
  const { walls, rim, holes } = drawingOf(board.maze);
  const curves = !board.square && pen.scale > SHOWS_PIECES;
  pen.context.beginPath();
  for (const hole of holes) traceLine(pen, hole);
  pen.context.fillStyle = pen.colors.rock;
  pen.context.fill();
  yield* paintLines(pen, walls, wallWidth(pen), curves);
  yield* paintLines(pen, rim, 1.4 * wallWidth(pen), curves);
}
