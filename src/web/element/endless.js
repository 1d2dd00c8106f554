/** The endless maze, as a board that grows by a chunk wherever it is looked at. */

import { axisOf, Board } from '../canvas/board.js';
import { distance, middleOf, scaled, STEPS } from '../canvas/geometry.js';

/** @import {Maze, Place, Point} from '../types.js' */
/** @import {View} from '../canvas/view.js' */
/** @typedef {Maze & {grid: number[][], directions: Record<string, number>}} Chunk */

/** In cells: how far beyond the view chunks are fetched, so that the walker never meets an edge. */
const LOOKAHEAD = 4;

/** Its places count from the top left of the chunk where the walk begins. */
export class EndlessBoard extends Board {
  endless = true;
  #chunkAt;
  /** @type {Map<string, number>} */
  #cells = new Map();
  /** @type {Place[][]} For each cell, where its passages lead, whether fetched or not. */
  #exits = [];
  /** @type {Map<string, Promise<void>>} Chunks that have come, are on their way, or have failed. */
  #asked = new Map();
  /** @type {string[]} They stay asked for until a retry, or every frame would ask again. */
  #failed = [];

  /**
   * @param {Chunk} home
   * @param {(at: Point) => Promise<Chunk>} chunkAt
   */
  constructor(home, chunkAt) {
    // The bounds are what is in sight when the view is zoomed right out.
    const bounds = scaled([home.width, home.height], 1.5);
    super({ ...home, cells: [], centers: [], walls: [], doorways: [], goals: [], via: [], bounds });
    this.#chunkAt = chunkAt;
    this.#asked.set('0,0', Promise.resolve());
    this.#add(home, 0, 0);
  }

  /** @param {Place} place */
  cellAt(place) {
    return this.#cells.get(String(place)) ?? -1;
  }

  /** @param {number} cell */
  neighborsOf(cell) {
    return this.#exits[cell].map((place) => this.cellAt(place)).filter((other) => other >= 0);
  }

  /**
   * @param {View} view
   * @returns {Promise<void>[]} One for each chunk in sight that has not been asked for before.
   */
  explore(view) {
    const [left, top] = this.#chunkOf(view.pointAt([0, 0]), -LOOKAHEAD);
    const [right, bottom] = this.#chunkOf(view.pointAt([view.width, view.height]), LOOKAHEAD);
    const arrivals = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        if (!this.#asked.has(`${column},${row}`)) arrivals.push(this.#fetch(column, row));
      }
    }
    return arrivals;
  }

  /** @param {Place[]} path Its chunks are fetched, as far as it goes without a leap. */
  async cover(path) {
    /** @type {Place} */
    let before = this.maze.start;
    for (const place of path) {
      if (!(distance([before[0], before[1]], [place[0], place[1]]) <= 2)) return;
      const [column, row] = this.#chunkOf(place, 0);
      await (this.#asked.get(`${column},${row}`) ?? this.#fetch(column, row));
      before = place;
    }
  }

  forgetFailures() {
    for (const name of this.#failed.splice(0)) this.#asked.delete(name);
  }

  /**
   * @param {Place} point
   * @param {number} beyond
   */
  #chunkOf([x, y], beyond) {
    return [(x + beyond) / this.maze.width, (y + beyond) / this.maze.height].map(Math.floor);
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #fetch(column, row) {
    const name = `${column},${row}`;
    const { chunk: [x, y] = [0, 0], width, height } = this.maze;
    const arrival = this.#chunkAt([x + column, y + row])
      .then((chunk) => this.#add(chunk, column * width, row * height));
    arrival.catch(() => this.#failed.push(name));
    this.#asked.set(name, arrival);
    return arrival;
  }

  /**
   * @param {Chunk} chunk
   * @param {number} left
   * @param {number} top
   */
  #add({ grid, directions, crossings = [] }, left, top) {
    const { cells, centers, walls } = this.maze;
    const tunnels = new Map(crossings.map(({ at, under }) => [String(at), under]));
    grid.forEach((bitsOfRow, row) => bitsOfRow.forEach((bits, column) => {
      const [x, y] = [left + column, top + row];
      /** @type {Place[]} */
      const exits = [];
      for (const [name, [across, down]] of Object.entries(STEPS)) {
        if (bits & directions[name]) {
          const under = tunnels.get(String([column + across, row + down]));
          const length = under === axisOf([across, down]) ? 2 : 1;
          exits.push([x + across * length, y + down * length]);
        } else {
          const [wallX, wallY] = [x + Math.max(0, across), y + Math.max(0, down)];
          walls.push([wallX, wallY, wallX + Math.abs(down), wallY + Math.abs(across)]);
        }
      }
      this.#cells.set(String([x, y]), cells.length);
      this.#exits.push(exits);
      cells.push([x, y]);
      centers.push(middleOf([x, y]));
    }));
  }
}
