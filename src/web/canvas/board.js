/** A maze in the graph encoding, indexed for drawing and walking. */

import { distance } from './geometry.js';

/** @import {Maze, Place, Point} from '../types.js' */

/**
 * @typedef {object} Passage
 * @property {Point} reach The step from one cell's centre to the other's. Over a joined edge it
 *   points outwards, as if the other cell lay just beyond.
 * @property {number} climb 1 for stairs up, and -1 for stairs down.
 * @property {boolean} wraps Whether it leaves by one edge and comes in at the opposite one.
 * @property {boolean} tunnels
 */

const HEX_ROW_PITCH = Math.sqrt(3) / 2;

/** @param {Point} step Along a row or a column. */
export const axisOf = ([across]) => (across ? 'east-west' : 'north-south');

export class Board {
  #indexes;
  #tunnels;
  /** @type {number[][] | undefined} */
  #neighbors;

  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
    this.square = maze.shape === 'square';
    this.#indexes = new Int32Array(maze.width * maze.height * (maze.levels ?? 1));
    maze.cells.forEach((place, cell) => {
      this.#indexes[this.#slotOf(place)] = cell;
    });
    this.#tunnels = new Map(maze.crossings?.map(({ at, under }) => [this.#slotOf(at), under]));

    // The size in drawing units is as far as the walls reach. On squares they may stop short, at an
    // open joined edge or round the floor of tiles, so the grid's own size is the least.
    this.width = this.square ? maze.width : 0;
    this.height = this.square ? maze.height : 0;
    for (const wall of maze.walls) {
      this.width = Math.max(this.width, wall[0], wall[2]);
      this.height = Math.max(this.height, wall[1], wall[3]);
    }
  }

  /** @param {Place} place */
  cellAt(place) {
    return this.#indexes[this.#slotOf(place)];
  }

  /** @param {Place} place */
  centerOf(place) {
    return this.maze.centers[this.cellAt(place)];
  }

  /**
   * @param {Point} point
   * @returns {number | undefined} Nothing if the point is in a wall tile or beyond the maze.
   */
  cellNear(point) {
    let nearest;
    let least = this.square ? Math.SQRT1_2 : 1;
    for (const [cell, center] of this.maze.centers.entries()) {
      const gap = distance(center, point);
      if (gap < least) [nearest, least] = [cell, gap];
    }
    return nearest;
  }

  /** @param {number} cell */
  neighborsOf(cell) {
    if (!this.#neighbors) {
      this.#neighbors = this.maze.cells.map(() => []);
      for (const [one, other] of this.maze.links) {
        this.#neighbors[one].push(other);
        this.#neighbors[other].push(one);
      }
    }
    return this.#neighbors[cell];
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {Passage}
   */
  passage(from, to) {
    const { cells, centers, wrap, width, height } = this.maze;
    const [[x, y, z = 0], [toX, toY, toZ = 0]] = [cells[from], cells[to]];
    if (z !== toZ) return { reach: [0, 0], climb: toZ - z, wraps: false, tunnels: false };

    /** @type {Point} */
    const reach = [centers[to][0] - centers[from][0], centers[to][1] - centers[from][1]];
    const [across, down] = [toX - x, toY - y];
    const span = Math.max(Math.abs(across), Math.abs(down));
    const wraps = Boolean(wrap) && span > 1 && !(span === 2
      && this.#tunnels.get(this.#slotOf([x + across / 2, y + down / 2, z])) === axisOf(reach));
    if (wraps && Math.abs(across) > 1) reach[0] -= Math.sign(across) * width;
    if (wraps && Math.abs(down) > 1) {
      reach[1] -= Math.sign(down) * height * (this.square ? 1 : HEX_ROW_PITCH);
    }
    const tunnels = Boolean(this.maze.crossings) && Math.hypot(...reach) > 1.5;
    return { reach, climb: 0, wraps, tunnels };
  }

  /**
   * The line through some cells, broken wherever it goes out of sight.
   * @param {number[]} cells
   */
  strokesAlong(cells) {
    const { centers } = this.maze;
    /** @type {Point[][]} */
    const strokes = [[centers[cells[0]]]];
    for (let index = 1; index < cells.length; index++) {
      const [from, to] = [centers[cells[index - 1]], centers[cells[index]]];
      const { reach, climb, wraps, tunnels } = this.passage(cells[index - 1], cells[index]);
      if (climb || wraps || tunnels) {
        const [across, down] = reach.map((length) => length * (tunnels ? 0.22 : 0.5));
        strokes[strokes.length - 1].push([from[0] + across, from[1] + down]);
        strokes.push([[to[0] - across, to[1] - down]]);
      }
      strokes[strokes.length - 1].push(to);
    }
    return strokes;
  }

  /** @param {Maze} [solved] This maze, as some other solver answered it. */
  solutionPath({ solution } = this.maze) {
    if (!solution) return undefined;
    return this.strokesAlong(solution.path.map((place) => this.cellAt(place)));
  }

  /** @param {Place} place */
  #slotOf([x, y, z = 0]) {
    return (z * this.maze.height + y) * this.maze.width + x;
  }
}
