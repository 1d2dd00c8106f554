/**
 * A grid of tiles that the user draws on. In the address it is rows of S, G, 0 for floor, 1 for
 * wall, and 2 to 9 for ground that costs that much to enter. If either end stands on such ground,
 * an underscore and the two costs follow.
 */

import { ENDS } from './ends-tool.js';
import { distance, middleOf } from './geometry.js';
import { ARROWS } from './gestures.js';
import { costPainter, paintDisc, paintGoal, paintGridLines } from './paint.js';

/** @import {End} from './ends-tool.js' */
/** @import {Pen, Place, Point, Scene} from '../types.js' */

const FLOOR = '0';
const WALL = '1';
const MARKERS = { start: 'S', goal: 'G' };
const MOST_TILES = 10000;

/**
 * @param {number} width
 * @param {number} height
 */
export function blankDrawing(width, height) {
  const rows = Array.from({ length: height }, () => Array(width).fill(FLOOR));
  rows[1][1] = MARKERS.start;
  rows[height - 2][width - 2] = MARKERS.goal;
  return rows.map((row) => row.join('')).join('-');
}

/** @param {string} drawing */
export function isDrawing(drawing = '') {
  const tiles = drawing.replace(/_[02-9]{2}$/, '');
  const rows = tiles.split('-');
  return tiles.length <= MOST_TILES && /^(SG|GS)$/.test(tiles.replace(/[\d-]/g, ''))
    && rows.every((row) => row.length === rows[0].length);
}

/** @param {string} [brush] */
export const brushFor = (brush = '') => (/^[1-9]$/.test(brush) ? brush : WALL);

/** @param {string} tile */
const costOf = (tile) => Math.max(1, Number(tile));

export class DrawnGrid {
  /** @type {Point} The tile that the keys act on. */
  cursor = [0, 0];
  /** What a stroke lays down: wall, or a cost. */
  brush = WALL;
  #showsCursor = false;
  /** @type {string[][]} */
  #rows = [];
  /** @type {Record<End, Point>} Kept apart, so that dragging one over a tile does not erase it. */
  #ends = { start: [0, 0], goal: [0, 0] };
  /** What the stroke in progress lays down, or the end that it carries. */
  #ink = WALL;
  /** @type {Point} */
  #lastPoint = [0, 0];

  /** @param {string} drawing */
  constructor(drawing) {
    this.restore(drawing);
  }

  get width() {
    return this.#rows[0].length;
  }

  get height() {
    return this.#rows.length;
  }

  /** @param {string} drawing */
  restore(drawing) {
    const [tiles, beneath = FLOOR + FLOOR] = drawing.split('_');
    this.#rows = tiles.split('-').map((row) => [...row]);
    ENDS.forEach((end, index) => {
      const y = this.#rows.findIndex((row) => row.includes(MARKERS[end]));
      const x = this.#rows[y].indexOf(MARKERS[end]);
      this.#ends[end] = [x, y];
      this.#rows[y][x] = beneath[index];
    });
  }

  toString() {
    const tiles = this.#rows.map((row, y) => row.map((tile, x) => {
      const end = this.#endAt([x, y]);
      return end ? MARKERS[end] : tile;
    }).join('')).join('-');
    const beneath = ENDS.map((end) => this.#tileAt(this.#ends[end])).join('');
    return beneath === FLOOR + FLOOR ? tiles : `${tiles}_${beneath}`;
  }

  /** The body for /solve. */
  toJSON() {
    const grid = this.#rows.map((row) => row.map((tile) => Number(tile === WALL)));
    const costs = this.#rows.map((row) => row.map(costOf));
    return { grid, ...(costs.flat().some((cost) => cost > 1) && { costs }), ...this.#ends };
  }

  /**
   * Begins a stroke. What it does depends on the first tile: the start or the goal is carried
   * along, what the brush has laid down before is rubbed out, and anything else is painted over.
   * @param {Point} point
   * @returns {boolean} Whether the point is on the grid.
   */
  begin(point) {
    if (!this.#tileAt(point)) return false;
    this.#ink = this.#endAt(point) ?? this.#inkFor(point);
    this.#showsCursor = false;
    this.#lastPoint = point;
    this.#put(point, this.#ink);
    return true;
  }

  /**
   * Fills in the tiles that a quick stroke skips.
   * @param {Point} point
   */
  extend(point) {
    const [x, y] = this.#lastPoint;
    const pieces = 3 * distance([x, y], point);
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
    const end = ENDS.find((name) => MARKERS[name] === key.toUpperCase());
    if (arrow) {
      const next = /** @type {Point} */ ([this.cursor[0] + arrow[0], this.cursor[1] + arrow[1]]);
      if (this.#tileAt(next)) this.cursor = next;
    } else if (end || key === ' ' || key === 'Enter') {
      this.#put(this.cursor, end ?? this.#inkFor(this.cursor));
    } else {
      return false;
    }
    this.#showsCursor = true;
    return true;
  }

  /**
   * @param {Place[]} [path] In tiles.
   * @returns {Scene}
   */
  scene(path) {
    return {
      extent: this,
      backdrop: (pen) => this.#paintTiles(pen),
      path: path && [path.map(middleOf)],
      overlay: (pen) => {
        paintDisc(pen, middleOf(this.#ends.start), pen.colors.start);
        paintGoal(pen, middleOf(this.#ends.goal));
        if (!this.#showsCursor) return;
        pen.context.strokeStyle = pen.colors.walker;
        pen.context.lineWidth = 0.12;
        pen.context.strokeRect(...this.cursor, 1, 1);
      },
    };
  }

  /** @param {Pen} pen */
  #paintTiles(pen) {
    const paintCost = costPainter(this.#rows.flat().filter((tile) => tile !== WALL).map(costOf));
    this.#rows.forEach((row, y) => row.forEach((tile, x) => {
      /** @param {string} color */
      function fill(color) {
        pen.context.fillStyle = color;
        pen.context.fillRect(x, y, 1, 1);
      }
      if (tile === WALL) fill(pen.colors.tile);
      else paintCost(pen, middleOf([x, y]), costOf(tile), fill);
    }));
    paintGridLines(pen, this);
    return [];
  }

  /**
   * @param {Point} point
   * @returns {string | undefined}
   */
  #tileAt([x, y]) {
    return this.#rows[Math.floor(y)]?.[Math.floor(x)];
  }

  /** @param {Point} point */
  #endAt([x, y]) {
    return ENDS.find((end) =>
      this.#ends[end][0] === Math.floor(x) && this.#ends[end][1] === Math.floor(y));
  }

  /** @param {Point} point */
  #inkFor(point) {
    return this.#tileAt(point) === this.brush ? FLOOR : this.brush;
  }

  /**
   * @param {Point} point
   * @param {string} ink
   */
  #put(point, ink) {
    const tile = this.#tileAt(point);
    const [x, y] = point.map(Math.floor);
    if (!tile || this.#endAt(point)) return;
    if (ink !== 'start' && ink !== 'goal') this.#rows[y][x] = ink;
    else if (tile !== WALL) this.#ends[ink] = [x, y];
  }
}
