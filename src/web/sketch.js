/** A grid of tiles that the user draws on. In the address it is rows of 0, 1, S and G. */

import { ARROWS, distance } from './gestures.js';
import { paintDisc, paintGoal } from './paint.js';

/** @import {Pen, Point, Scene} from './types.js' */

const [FLOOR, WALL, START, GOAL] = '01SG';
const MOST_TILES = 10000;

/**
 * @param {number} width
 * @param {number} height
 */
export function blankDrawing(width, height) {
  const rows = Array.from({ length: height }, () => Array(width).fill(FLOOR));
  rows[1][1] = START;
  rows[height - 2][width - 2] = GOAL;
  return rows.map((row) => row.join('')).join('-');
}

/** @param {string} drawing */
export function isDrawing(drawing = '') {
  const rows = drawing.split('-');
  return drawing.length <= MOST_TILES && /^(SG|GS)$/.test(drawing.replace(/[01-]/g, ''))
    && rows.every((row) => row.length === rows[0].length);
}

export class Sketch {
  /** @type {Point} The tile that the keys act on. */
  cursor = [0, 0];
  #showsCursor = false;
  #ink = WALL;
  /** @type {Point} */
  #lastPoint = [0, 0];

  /** @param {string} drawing */
  constructor(drawing) {
    this.rows = drawing.split('-').map((row) => [...row]);
    this.width = this.rows[0].length;
    this.height = this.rows.length;
  }

  toString() {
    return this.rows.map((row) => row.join('')).join('-');
  }

  /** The body for /solve. */
  toJSON() {
    const grid = this.rows.map((row) => row.map((tile) => Number(tile === WALL)));
    return { grid, start: this.#find(START), goal: this.#find(GOAL) };
  }

  /**
   * Begins a stroke. What it does depends on the first tile: floor is walled, a wall is rubbed
   * out, and the start or the goal is carried along.
   * @param {Point} point
   * @returns {boolean} Whether the point is on the grid.
   */
  begin(point) {
    const tile = this.#tileAt(point);
    if (!tile) return false;
    this.#ink = { [FLOOR]: WALL, [WALL]: FLOOR }[tile] ?? tile;
    this.#showsCursor = false;
    this.#lastPoint = point;
    this.#put(point, this.#ink);
    return true;
  }

  /**
   * Fills in the tiles that a quick stroke skips. A marker jumps, so as to leave walls standing.
   * @param {Point} point
   */
  extend(point) {
    const [x, y] = this.#lastPoint;
    const pieces = [START, GOAL].includes(this.#ink) ? 0 : 3 * distance([x, y], point);
    for (let piece = 1; piece < pieces; piece++) {
      const part = piece / pieces;
      this.#put([x + (point[0] - x) * part, y + (point[1] - y) * part], this.#ink);
    }
    this.#put(point, this.#ink);
    this.#lastPoint = point;
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether the key means anything here.
   */
  press(key) {
    const arrow = ARROWS[key];
    if (arrow) {
      const next = /** @type {Point} */ ([this.cursor[0] + arrow[0], this.cursor[1] + arrow[1]]);
      if (this.#tileAt(next)) this.cursor = next;
    } else if (key === ' ' || key === 'Enter') {
      this.#put(this.cursor, this.#tileAt(this.cursor) === WALL ? FLOOR : WALL);
    } else if ([START, GOAL].includes(key.toUpperCase())) {
      this.#put(this.cursor, key.toUpperCase());
    } else {
      return false;
    }
    this.#showsCursor = true;
    return true;
  }

  /**
   * @param {Point[]} [path] In tiles.
   * @returns {Scene}
   */
  scene(path) {
    /** @type {(tile: Point) => Point} */
    const middle = ([x, y]) => [x + 0.5, y + 0.5];
    return {
      extent: this,
      backdrop: (pen) => this.#paintTiles(pen),
      path: path?.map(middle),
      overlay: (pen) => {
        paintDisc(pen, middle(this.#find(START)), pen.colors.start);
        paintGoal(pen, middle(this.#find(GOAL)));
        if (!this.#showsCursor) return;
        pen.context.strokeStyle = pen.colors.walker;
        pen.context.lineWidth = 0.12;
        pen.context.strokeRect(...this.cursor, 1, 1);
      },
    };
  }

  /** @param {Pen} pen */
  #paintTiles({ context, colors }) {
    context.fillStyle = colors.rule;
    context.fillRect(-0.03, -0.03, this.width + 0.06, this.height + 0.06);
    this.rows.forEach((row, y) => row.forEach((tile, x) => {
      context.fillStyle = tile === WALL ? colors.tile : colors.floor;
      context.fillRect(x + 0.03, y + 0.03, 0.94, 0.94);
    }));
    return [];
  }

  /**
   * @param {Point} point
   * @returns {string | undefined}
   */
  #tileAt([x, y]) {
    return this.rows[Math.floor(y)]?.[Math.floor(x)];
  }

  /**
   * @param {string} marker
   * @returns {Point}
   */
  #find(marker) {
    const y = this.rows.findIndex((row) => row.includes(marker));
    return [this.rows[y].indexOf(marker), y];
  }

  /**
   * @param {Point} point
   * @param {string} ink
   */
  #put(point, ink) {
    const tile = this.#tileAt(point);
    if (tile !== FLOOR && tile !== WALL) return;
    if (ink === START || ink === GOAL) {
      if (tile === WALL) return;
      const [x, y] = this.#find(ink);
      this.rows[y][x] = FLOOR;
    }
    this.rows[Math.floor(point[1])][Math.floor(point[0])] = ink;
  }
}
