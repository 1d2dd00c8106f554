/** Which part of a maze is on show. A point appears at point * scale + (x, y), in CSS pixels. */

import { clamp } from './geometry.js';

/** @import {Extent, Point} from '../types.js' */

const LARGEST_SCALE = 120;

export class View {
  scale = 1;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** @type {Extent} */
  extent = { width: 1, height: 1 };

  get #margin() {
    return Math.min(28, this.width * 0.035);
  }

  get #fittingScale() {
    const across = (this.width - 2 * this.#margin) / this.extent.width;
    const down = (this.height - 2 * this.#margin) / this.extent.height;
    return Math.max(0.001, Math.min(across, down, LARGEST_SCALE));
  }

  /** How many times closer this is than the view that shows everything. */
  get zoom() {
    return this.scale / this.#fittingScale;
  }

  /** Whether some of the scene is out of sight. */
  get isPartial() {
    return this.zoom > 1.001 || Boolean(this.extent.endless);
  }

  fit() {
    this.zoomBy(0);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const { zoom } = this;
    this.x += (width - this.width) / 2;
    this.y += (height - this.height) / 2;
    this.width = width;
    this.height = height;
    this.zoomBy(zoom / this.zoom);
  }

  /**
   * Stops at the maze's edges, so that it cannot be lost.
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    this.x += across;
    this.y += down;
    if (this.extent.endless) return;
    /** @type {(offset: number, room: number) => number} */
    const confine = (offset, room) => (room >= 2 * this.#margin
      ? room / 2
      : Math.min(this.#margin, Math.max(room - this.#margin, offset)));
    const { scale, extent: { width, height, left = 0, top = 0 } } = this;
    this.x = confine(this.x + left * scale, this.width - width * scale) - left * scale;
    this.y = confine(this.y + top * scale, this.height - height * scale) - top * scale;
  }

  /**
   * @param {number} factor
   * @param {Point} [pivot] The pixel that stays put.
   */
  zoomBy(factor, pivot = [this.width / 2, this.height / 2]) {
    const [x, y] = this.pointAt(pivot);
    this.scale = Math.max(this.#fittingScale, Math.min(LARGEST_SCALE, this.scale * factor));
    this.x = pivot[0] - x * this.scale;
    this.y = pivot[1] - y * this.scale;
    this.pan(0, 0);
  }

  /**
   * Pans just enough to keep a point away from the edges.
   * @param {Point} point
   * @param {number} [clearance] As a part of the view's size. A half centres the point.
   * @param {number} [most] The most pixels to pan each way.
   */
  follow(point, clearance = 0.25, most = Infinity) {
    /** @type {(pixel: number, size: number) => number} */
    const shift = (pixel, size) => clamp(
      clamp(pixel, size * clearance, size * (1 - clearance)) - pixel, -most, most);
    const [x, y] = this.pixelOf(point);
    this.pan(shift(x, this.width), shift(y, this.height));
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  pixelOf([x, y]) {
    return [x * this.scale + this.x, y * this.scale + this.y];
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  pointAt([x, y]) {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }
}
