/** The endless maze, as a board that grows by a chunk wherever it is looked at. */

import { fetchJson } from '../state/api.js';
import { axisOf, Board } from '../canvas/board.js';
import { middleOf, STEPS } from '../canvas/geometry.js';

/** @import {Recipe} from '../state/recipe.js' */
/** @import {Maze, Place, Point} from '../types.js' */
/** @import {View} from '../canvas/view.js' */
/** @typedef {Maze & {grid: number[][], directions: Record<string, number>}} Chunk */

/** In cells: how far beyond the view chunks are fetched, so that the walker never meets an edge. */
const LOOKAHEAD = 4;

/** Its places count from the top left of the chunk where the walk begins. */
export class EndlessBoard extends Board {
  endless = true;
  #recipe;
  /** @type {Map<string, number>} */
  #cells = new Map();
  /** @type {Place[][]} For each cell, where its passages lead, whether fetched or not. */
  #exits = [];
  /** @type {Set<string>} Chunks that have come, or are on their way. */
  #asked = new Set();

  /**
   * @param {Recipe} recipe
   * @param {AbortSignal} signal
   */
  static async open(recipe, signal) {
    await recipe.checkDrawable(signal);
    return new EndlessBoard(recipe, await fetchJson(recipe.call({ solution: 'false' }), signal));
  }

  /**
   * @param {Recipe} recipe
   * @param {Chunk} home
   */
  constructor(recipe, home) {
    super({ ...home, cells: [], centers: [], walls: [], goals: [] });
    this.#recipe = recipe;
    // This much is in sight when the view is zoomed right out.
    this.width = 1.5 * home.width;
    this.height = 1.5 * home.height;
    this.#asked.add('0,0');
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
   * @param {AbortSignal} signal
   * @returns {Promise<void>[]} One for each chunk in sight that has not been asked for before.
   */
  explore(view, signal) {
    /** @type {(pixel: Point, beyond: number) => number[]} */
    const chunkAt = (pixel, beyond) => view.pointAt(pixel).map((along, axis) =>
      Math.floor((along + beyond) / (axis ? this.maze.height : this.maze.width)));
    const [left, top] = chunkAt([0, 0], -LOOKAHEAD);
    const [right, bottom] = chunkAt([view.width, view.height], LOOKAHEAD);
    const arrivals = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        if (!this.#asked.has(`${column},${row}`)) arrivals.push(this.#fetch(column, row, signal));
      }
    }
    return arrivals;
  }

  /**
   * @param {number} column
   * @param {number} row
   * @param {AbortSignal} signal
   */
  async #fetch(column, row, signal) {
    const name = `${column},${row}`;
    const [x, y] = this.maze.chunk ?? [0, 0];
    // A chunk that fails stays in the set, or every frame would ask for it again. Retry aborts this
    // signal, which takes it out.
    const forget = () => this.#asked.delete(name);
    signal.addEventListener('abort', forget);
    this.#asked.add(name);
    const call = this.#recipe.call({ chunk: `${x + column},${y + row}`, solution: 'false' });
    this.#add(await fetchJson(call, signal), column * this.maze.width, row * this.maze.height);
    signal.removeEventListener('abort', forget);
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
