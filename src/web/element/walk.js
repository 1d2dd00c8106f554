/** A player's walk. It follows the links that the service sent, and searches for nothing. */

import { distance } from '../canvas/geometry.js';
import { locksOf } from '../canvas/locks.js';

/** @import {Board} from '../canvas/board.js' */
/** @import {Lock} from '../canvas/locks.js' */
/** @import {Point} from '../types.js' */

/** Headings are eighths of a turn, clockwise from east. The stairs come after them. */
const HEADINGS = [0, 1, 2, 3, 4, 5, 6, 7];
export const [UPSTAIRS, DOWNSTAIRS] = [8, 9];

export class Walk {
  /** @type {Lock | undefined} The door that stopped the last move. */
  lockedDoor;
  #goals;

  /**
   * @param {Board} board
   * @param {number[]} cells The walk so far, which this one adds to.
   */
  constructor(board, cells) {
    const { start, goal, goals = [goal] } = board.maze;
    this.board = board;
    this.cells = cells;
    this.locks = locksOf(board);
    this.#goals = goals.map((place) => board.cellAt(place));
    if (!cells.length) cells.push(board.cellAt(start));
  }

  get steps() {
    return this.cells.length - 1;
  }

  get here() {
    return this.cells[this.steps];
  }

  get center() {
    return this.board.maze.centers[this.here];
  }

  get arrived() {
    return this.#goals.includes(this.here);
  }

  /** @param {Lock} lock */
  hasKeyTo({ key }) {
    return this.cells.includes(key);
  }

  /** @param {number} steps How many steps of the walk are kept. */
  goBackTo(steps) {
    this.lockedDoor = undefined;
    this.cells.length = Math.max(0, steps) + 1;
  }

  /** @param {number} heading */
  step(heading) {
    const next = this.exits().get(heading);
    if (next !== undefined) this.#enter(next);
  }

  /**
   * Takes the stairs, if the point is on them or at their other end.
   * @param {Point} point
   * @returns {boolean} Whether it did.
   */
  climbAt(point) {
    const exits = this.exits();
    const flights = [exits.get(UPSTAIRS), exits.get(DOWNSTAIRS)]
      .filter((cell) => cell !== undefined);
    /** @param {number} cell */
    const isAt = (cell) => distance(this.board.maze.centers[cell], point) < 0.5;
    const onward = flights.find((cell) => cell !== this.cells[this.steps - 1]) ?? flights[0];
    const next = isAt(this.here) ? onward : flights.find(isAt);
    return next !== undefined && this.#enter(next);
  }

  /**
   * Walks for as long as each step comes closer to a point, so a wall in between stops it.
   * @param {Point} target
   * @returns {boolean} Whether it crossed a joined edge, and so is now far from the point.
   */
  approach(target) {
    for (;;) {
      const [x, y] = this.center;
      const [best] = this.#passages().filter(({ climb }) => !climb).map((passage) => {
        // A joined edge is crossed once the point is in its gap, as the canvas may end there.
        const part = passage.wraps ? 0.85 / Math.hypot(...passage.reach) : 1;
        const [across, down] = passage.reach.map((length) => length * part);
        return { ...passage, gap: distance([x + across, y + down], target) };
      }).sort((one, other) => one.gap - other.gap);
      // The allowance keeps a pointer on the line between two cells from racking up steps.
      const isCloser = best && best.gap <= distance(this.center, target) - 0.15;
      if (!isCloser || !this.#enter(best.cell)) return false;
      if (best.wraps) return true;
    }
  }

  /** @returns {Map<number, number>} The cell to which each heading leads. */
  exits() {
    const exits = new Map();
    const options = [];
    for (const { cell, climb, reach } of this.#passages()) {
      if (climb) exits.set(climb > 0 ? UPSTAIRS : DOWNSTAIRS, cell);
      else options.push(...HEADINGS.map((heading) => this.#option(cell, reach, heading)));
    }
    options.sort((one, other) => one.off - other.off);

    // Each passage first claims a heading of its own, so that none is out of the keys' reach.
    for (const { cell, heading } of options) {
      if (!exits.has(heading) && ![...exits.values()].includes(cell)) exits.set(heading, cell);
    }
    if (this.board.square) return exits;
    // Spare headings lead the nearest way, so four arrows nearly always do on slanted passages.
    for (const { cell, heading, off } of options) {
      if (!exits.has(heading) && off < 1.1) exits.set(heading, cell);
    }
    return exits;
  }

  #passages() {
    return this.board.neighborsOf(this.here)
      .map((cell) => ({ cell, ...this.board.passage(this.here, cell) }));
  }

  /**
   * `off` is how far a passage lies from a heading, in eighths of a turn. A tie goes to the way on.
   * @param {number} cell
   * @param {Point} reach
   * @param {number} heading
   */
  #option(cell, [across, down], heading) {
    const bearing = Math.atan2(down, across) / (Math.PI / 4);
    const penalty = cell === this.cells[this.steps - 1] ? 0.02 : 0;
    return { cell, heading, off: Math.abs(((bearing - heading + 20) % 8) - 4) + penalty };
  }

  /**
   * @param {number} cell
   * @returns {boolean} Whether it could.
   */
  #enter(cell) {
    this.lockedDoor = this.locks.find((lock) => lock.door === cell && !this.hasKeyTo(lock));
    if (this.lockedDoor || this.arrived) return false;
    this.cells.push(cell);
    return true;
  }
}
