/** A maze in the graph encoding, indexed for drawing and walking. */

import { curveBetween, difference, distance, encloses, moved, scaled } from './geometry.js';

/** @import {Maze, Place, Point, State} from '../types.js' */

/**
 * @typedef {object} Passage
 * @property {Point} reach The step from one cell's centre to the other's. Over a joined edge it
 *   points outwards, as if the other cell lay just beyond.
 * @property {Point} gate The step from the first centre to where the passage leaves that cell.
 * @property {number} climb 1 for stairs up, and -1 for stairs down.
 * @property {boolean} wraps Whether it leaves by one edge and comes in at the opposite one.
 * @property {boolean} tunnels
 */

/** @param {Point} step Along a row or a column. */
export const axisOf = ([across]) => (across ? 'east-west' : 'north-south');

/**
 * The parameters that ask for all that a board needs. Only squares are known here, which spares the
 * largest mazes half of their download; the service describes the cells of every other shape.
 * @param {string} [shape]
 * @param {boolean} [fillsCells] Whether cells may be filled, as for terrain or in a replay.
 * @returns {State}
 */
export function graphQuery(shape = 'square', fillsCells = true) {
  if (shape === 'square') return { encoding: 'graph' };
  // The rim of an organic maze is found from its cells.
  const include = fillsCells || shape === 'organic' ? 'polygons,portals' : 'portals';
  return { encoding: 'graph', include };
}

export class Board {
  #indexes;
  #tunnels;
  /** @type {number[][] | undefined} For each cell, the indexes of its links. */
  #links;

  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
    this.square = maze.shape === 'square';
    this.width = maze.bounds[0];
    this.height = maze.bounds[1];
    this.#indexes = new Int32Array(maze.width * maze.height * (maze.levels ?? 1));
    maze.cells.forEach((place, cell) => {
      this.#indexes[this.#slotOf(place)] = cell;
    });
    this.#tunnels = new Map(maze.crossings?.map(({ at, under }) => [this.#slotOf(at), under]));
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
   * The cell that holds a point, or else the nearest.
   * @param {Point} point
   * @param {number} [within] How far away its centre may be.
   * @returns {number | undefined} Nothing if the point is in a wall tile or beyond the maze.
   */
  cellNear(point, within = this.square ? Math.SQRT1_2 : 1) {
    const { centers, polygons } = this.maze;
    let nearest;
    let least = within;
    for (const [cell, center] of centers.entries()) {
      const gap = distance(center, point);
      if (polygons && gap < 4 && encloses(polygons[cell], point)) return cell;
      if (gap < least) [nearest, least] = [cell, gap];
    }
    return nearest;
  }

  /** @param {number} cell */
  neighborsOf(cell) {
    const { links } = this.maze;
    return this.#linksOf(cell).map((link) => links[link][0] + links[link][1] - cell);
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {Passage}
   */
  passage(from, to) {
    const { cells, centers, links, portals, wrap, width, height } = this.maze;
    const [[x, y, z = 0], [toX, toY, toZ = 0]] = [cells[from], cells[to]];
    const plain = { climb: toZ - z, wraps: false, tunnels: false };
    if (plain.climb) return { ...plain, reach: [0, 0], gate: [0, 0] };

    const reach = difference(centers[to], centers[from]);
    if (portals) {
      const link = this.#linksOf(from).find((index) => links[index].includes(to));
      // A replay may show a passage that the finished maze does not have.
      if (link === undefined) return { ...plain, reach, gate: scaled(reach, 0.5) };
      const sides = [portals[link].slice(0, 2), portals[link].slice(2)];
      const [out, back] = links[link][0] === from ? sides : sides.reverse();
      const leap = difference(back, out);
      const gate = difference(out, centers[from]);
      return { ...plain, reach: difference(reach, leap), gate, wraps: Math.hypot(...leap) > 0.5 };
    }

    const [across, down] = [toX - x, toY - y];
    const span = Math.max(Math.abs(across), Math.abs(down));
    const wraps = Boolean(wrap) && span > 1 && !(span === 2
      && this.#tunnels.get(this.#slotOf([x + across / 2, y + down / 2, z])) === axisOf(reach));
    if (wraps && across) reach[0] -= Math.sign(across) * width;
    if (wraps && down) reach[1] -= Math.sign(down) * height;
    const tunnels = Math.hypot(...reach) > 1.5;
    return { ...plain, reach, gate: scaled(reach, tunnels ? 0.22 : 0.5), wraps, tunnels };
  }

  /**
   * The line through some cells, broken wherever it goes out of sight. Except on squares it curves
   * from the middle of each opening to the next, as a straight line could cut through a wall.
   * @param {number[]} cells
   */
  strokesAlong(cells) {
    const { centers } = this.maze;
    let stroke = [centers[cells[0]]];
    const strokes = [stroke];
    /** @type {Point | undefined} At the end of the stroke so far. */
    let lastHeading;
    /** @type {(point: Point, heading?: Point) => void} */
    const lineTo = (point, heading) => {
      if (this.square) stroke.push(point);
      else stroke.push(...curveBetween(stroke[stroke.length - 1], point, [lastHeading, heading]));
      lastHeading = heading;
    };
    for (let index = 1; index < cells.length; index++) {
      const [from, to] = [centers[cells[index - 1]], centers[cells[index]]];
      const { reach, gate, climb, wraps, tunnels } = this.passage(cells[index - 1], cells[index]);
      const isBroken = climb || wraps || tunnels;
      if (this.square || climb || cells[index] === cells[index - 2]) lineTo(from);
      if (!climb && (isBroken || !this.square)) lineTo(moved(from, gate), reach);
      if (isBroken) strokes.push(stroke = [difference(to, gate)]);
    }
    lineTo(centers[cells[cells.length - 1]]);
    return strokes;
  }

  /** @param {Maze} [solved] This maze, as some other solver answered it. */
  solutionPath({ solution } = this.maze) {
    if (!solution) return undefined;
    return this.strokesAlong(solution.path.map((place) => this.cellAt(place)));
  }

  /** @param {number} cell */
  #linksOf(cell) {
    if (!this.#links) {
      this.#links = this.maze.cells.map(() => []);
      for (const [index, [one, other]] of this.maze.links.entries()) {
        this.#links[one].push(index);
        this.#links[other].push(index);
      }
    }
    return this.#links[cell];
  }

  /** @param {Place} place */
  #slotOf([x, y, z = 0]) {
    return (z * this.maze.height + y) * this.maze.width + x;
  }
}
