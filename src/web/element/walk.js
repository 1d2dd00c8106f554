/** A player's walk. It follows the links that the service sent, and searches for nothing. */

import { difference, distance, moved, scaled } from '../canvas/geometry.js';
import { locksOf } from '../canvas/locks.js';
import { exitsFrom, nearestWay, waysOf, waysTowards } from './steering.js';

/** @import {Board} from '../canvas/board.js' */
/** @import {Lock} from '../canvas/locks.js' */
/** @import {Place, Point} from '../types.js' */
/** @import {Way} from './steering.js' */

export class Walk {
  /** @type {Lock | undefined} The door that stopped the last move. */
  lockedDoor;
  /** @type {Way[]} The ways that share the last key, among which the next one chooses. */
  choices = [];
  #goals;
  #via;

  /** @param {Board} board */
  constructor(board) {
    const { start, goal, goals = [goal], via = [] } = board.maze;
    this.board = board;
    this.cells = [board.cellAt(start)];
    this.locks = locksOf(board);
    this.#goals = goals.map((place) => board.cellAt(place));
    this.#via = via.map((place) => board.cellAt(place));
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

  /** How many of the points that must be passed in order have been. */
  get passed() {
    let count = 0;
    for (const cell of this.#via.length ? this.cells : []) {
      while (cell === this.#via[count]) count++;
    }
    return count;
  }

  /** @returns {number | undefined} The next point to pass, or else the nearest goal. */
  get target() {
    const { centers } = this.board.maze;
    const gap = (/** @type {number} */ cell) => distance(centers[cell], this.center);
    return this.#via[this.passed] ?? this.#goals.sort((one, other) => gap(one) - gap(other))[0];
  }

  get arrived() {
    return this.#goals.includes(this.here) && this.passed === this.#via.length;
  }

  /** @returns {Way[]} */
  get ways() {
    return waysOf(this.board, this.here, this.cells[this.steps - 1]);
  }

  /** @param {Lock} lock */
  hasKeyTo({ key }) {
    return this.cells.includes(key);
  }

  /** @param {number} steps How many steps of the walk are kept. */
  goBackTo(steps) {
    this.#forgetObstacles();
    this.cells.length = Math.max(0, steps) + 1;
  }

  /** @param {Place[]} path From the start. It is followed as far as it is legal. */
  retrace(path) {
    const { cells } = this.board.maze;
    this.goBackTo(0);
    if (String(path[0]) !== String(cells[this.here])) return;
    for (const place of path.slice(1)) {
      const next = this.board.neighborsOf(this.here)
        .find((cell) => String(cells[cell]) === String(place));
      if (next === undefined || !this.#enter(next)) break;
    }
    this.#forgetObstacles();
  }

  /**
   * @param {number} heading
   * @param {boolean} hasDiagonals Whether the keys in use are eight, and not just four arrows.
   */
  step(heading, hasDiagonals) {
    const { choices } = this;
    this.#forgetObstacles();
    const chosen = choices.find(({ then }) => then === heading)
      ?? (choices[0]?.heading === heading ? nearestWay(choices, heading) : undefined);
    const ways = chosen ? [chosen] : waysTowards(this.ways, heading, this.board.square);
    const way = ways.length > 1
      ? ways.find(({ alone }) => hasDiagonals && alone === heading)
      : ways[0];
    if (way) this.#enter(way.cell);
    else if (!this.arrived) this.choices = ways;
  }

  /**
   * Goes to the cell at a point, if no wall is in between. On the walker's own cell that means its
   * stairs, and on the arrow of a joined edge it means going round.
   * @param {Point} point
   * @param {number} reach How far outside a cell the point may be.
   */
  goTo(point, reach) {
    const { board, here: before } = this;
    const cell = board.cellNear(point, reach);
    if (cell === undefined) {
      this.approach(point);
      return;
    }
    const center = board.maze.centers[cell];
    if (board.neighborsOf(before).includes(cell)) this.#enter(cell);
    else this.approach(center);
    if (this.here !== cell) return;

    const exits = this.#exits();
    const [x, y] = difference(point, center);
    /** @param {{gate: Point}} exit 0 at the centre, and 1 in the gap. */
    const outwards = ({ gate }) => (x * gate[0] + y * gate[1]) / Math.hypot(...gate) ** 2;
    const [round] = exits
      .filter((exit) => exit.wraps && exit.cell !== before && outwards(exit) > 0.5)
      .sort((one, other) => outwards(other) - outwards(one));
    const flights = cell === before ? exits.filter(({ climb }) => climb) : [];
    const next = round ?? flights.find(({ isBack }) => !isBack) ?? flights[0];
    if (next) this.#enter(next.cell);
  }

  /**
   * Walks for as long as each step comes closer to a point, so a wall in between stops it.
   * @param {Point} target
   * @returns {boolean} Whether it crossed a joined edge, and so is now far from the point.
   */
  approach(target) {
    for (;;) {
      const [best] = this.#exits().filter(({ climb }) => !climb).map((exit) => {
        // A joined edge is crossed once the point is in its gap, as the canvas may end there.
        const part = exit.wraps ? 0.85 / Math.hypot(...exit.reach) : 1;
        return { ...exit, gap: distance(moved(this.center, scaled(exit.reach, part)), target) };
      }).sort((one, other) => one.gap - other.gap);
      // The allowance keeps a pointer on the line between two cells from racking up steps.
      const isCloser = best && best.gap <= distance(this.center, target) - 0.15;
      if (!isCloser || !this.#enter(best.cell)) return false;
      if (best.wraps) return true;
    }
  }

  #exits() {
    return exitsFrom(this.board, this.here, this.cells[this.steps - 1]);
  }

  #forgetObstacles() {
    this.lockedDoor = undefined;
    this.choices = [];
  }

  /**
   * @param {number} cell
   * @returns {boolean} Whether it could.
   */
  #enter(cell) {
    this.#forgetObstacles();
    if (this.arrived) return false;
    this.lockedDoor = this.locks.find((lock) => lock.door === cell && !this.hasKeyTo(lock));
    if (!this.lockedDoor) this.cells.push(cell);
    return !this.lockedDoor;
  }
}
