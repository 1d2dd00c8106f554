/** The outline of a single cell, which the graph encoding leaves out. */

/** @import {Maze, Point} from '../types.js' */

/**
 * @param {Point} center
 * @param {number} radius
 * @param {number} turns Clockwise from the top.
 * @returns {Point}
 */
function around([x, y], radius, turns) {
  const angle = 2 * Math.PI * turns;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

/**
 * About the origin.
 * @param {number} sides
 * @param {number} inradius
 * @param {boolean} pointsUp
 */
function polygon(sides, inradius, pointsUp) {
  const radius = inradius / Math.cos(Math.PI / sides);
  return Array.from({ length: sides },
    (_, corner) => around([0, 0], radius, (corner + (pointsUp ? 0 : 0.5)) / sides));
}

/** @param {number} ring */
const cellsIn = (ring) => (ring ? 2 ** Math.ceil(Math.log2(4 * ring)) : 1);

/**
 * @param {number} rings
 * @param {number} position
 * @param {number} ring
 */
function sector(rings, position, ring) {
  /** @param {number} radius Cut at the same points for the cells inside it and outside it. */
  function arc(radius) {
    const cuts = Math.max(32, 2 * cellsIn(radius));
    const pieces = cuts / cellsIn(ring);
    return Array.from({ length: pieces + 1 },
      (_, piece) => around([rings, rings], radius, (position * pieces + piece) / cuts));
  }
  return ring ? [...arc(ring + 1), ...arc(ring).reverse()] : arc(1).slice(1);
}

const UPSILON_PITCH = 1.25;
const OCTAGON_INRADIUS = UPSILON_PITCH * Math.SQRT1_2;

/** @type {Record<string, Point[][]>} Where there are two, they alternate as on a chessboard. */
const POLYGONS = {
  square: [polygon(4, 0.5, false)],
  hex: [polygon(6, 0.5, true)],
  triangle: [polygon(3, Math.sqrt(3) / 4, true), polygon(3, Math.sqrt(3) / 4, false)],
  upsilon: [
    polygon(8, OCTAGON_INRADIUS, false), polygon(4, UPSILON_PITCH - OCTAGON_INRADIUS, false),
  ],
};

/**
 * @param {Maze} maze
 * @param {number} cell
 * @param {Point} [center] Somewhere other than the cell's own place.
 * @returns {Point[]}
 */
export function cornersOf(maze, cell, center = maze.centers[cell]) {
  const [x, y] = maze.cells[cell];
  if (maze.shape === 'polar') return sector(maze.height, x, y);
  const polygons = POLYGONS[maze.shape];
  return polygons[(x + y) % polygons.length]
    .map(([across, down]) => [center[0] + across, center[1] + down]);
}
