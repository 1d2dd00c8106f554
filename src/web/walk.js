/** A player's walk. It follows the links that the service sent, and searches for nothing. */

import { distance } from './gestures.js';

/** @import {Board} from './board.js' */
/** @import {Point} from './types.js' */

/** Headings are eighths of a turn, clockwise from east. */
const HEADINGS = [0, 1, 2, 3, 4, 5, 6, 7];

export class Walk {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.cells = [board.cellAt(board.maze.start)];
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
    return this.here === this.board.cellAt(this.board.maze.goal);
  }

  undo() {
    if (this.steps) this.cells.pop();
  }

  /** @param {number} heading */
  step(heading) {
    const next = this.exits().get(heading);
    if (next !== undefined && !this.arrived) this.cells.push(next);
  }

  /**
   * Walks for as long as each step comes closer to a point, so a wall in between stops it.
   * @param {Point} target
   */
  approach(target) {
    /** @param {number} cell */
    const gap = (cell) => distance(this.board.maze.centers[cell], target);
    while (!this.arrived) {
      const [next] = [...this.board.neighborsOf(this.here)].sort((a, b) => gap(a) - gap(b));
      // The allowance keeps a pointer on the line between two cells from racking up steps.
      if (next === undefined || gap(next) > gap(this.here) - 0.15) return;
      this.cells.push(next);
    }
  }

  /** @returns {Map<number, number>} The cell to which each heading leads. */
  exits() {
    const options = this.board.neighborsOf(this.here).flatMap((cell) =>
      HEADINGS.map((heading) => ({ cell, heading, off: this.#off(cell, heading) })));
    options.sort((one, other) => one.off - other.off);

    // Each passage first claims a heading of its own, so that none is out of the keys' reach.
    const exits = new Map();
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

  /**
   * How far a neighbour lies from a heading, in eighths of a turn. The way back loses a tie.
   * @param {number} cell
   * @param {number} heading
   */
  #off(cell, heading) {
    const [x, y] = this.board.maze.centers[cell];
    const bearing = Math.atan2(y - this.center[1], x - this.center[0]) / (Math.PI / 4);
    const penalty = cell === this.cells[this.steps - 1] ? 0.02 : 0;
    return Math.abs(((bearing - heading + 20) % 8) - 4) + penalty;
  }
}
