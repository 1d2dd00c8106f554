/** The outline of a single cell, which the graph encoding leaves out. */

/** @import {Maze, Point} from './types.js' */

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
 * @param {Point} center
 * @param {number} sides
 * @param {number} inradius
 * @param {boolean} pointsUp
 */
function polygon(center, sides, inradius, pointsUp) {
  const radius = inradius / Math.cos(Math.PI / sides);
  return Array.from({ length: sides },
    (_, corner) => around(center, radius, (corner + (pointsUp ? 0 : 0.5)) / sides));
}

/** @param {number} ring */
const cellsIn = (ring) => (ring ? 2 ** Math.ceil(Math.log2(4 * ring)) : 1);

/**
 * @param {number} rings
 * @param {number} position
 * @param {number} ring
 */
function sector(rings, position, ring) {
  /** @param {number} radius The cells on both sides of a circle cut it at the same points. */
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

/**
 * @param {Maze} maze
 * @param {number} cell
 * @param {Point} [center] Somewhere other than the cell's own place.
 * @returns {Point[]}
 */
export function cornersOf(maze, cell, center = maze.centers[cell]) {
  const [x, y] = maze.cells[cell];
  const even = (x + y) % 2 === 0;
  switch (maze.shape) {
    case 'hex': return polygon(center, 6, 0.5, true);
    case 'triangle': return polygon(center, 3, Math.sqrt(3) / 4, even);
    case 'polar': return sector(maze.height, x, y);
    case 'upsilon': return even
      ? polygon(center, 8, OCTAGON_INRADIUS, false)
      : polygon(center, 4, UPSILON_PITCH - OCTAGON_INRADIUS, false);
    default: return polygon(center, 4, 0.5, false);
  }
}
