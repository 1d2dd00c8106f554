/** Points and steps in the plane. */

/** @import {Place, Point} from '../types.js' */

/** @type {Record<string, Point>} From a square to each that is beside it. */
export const STEPS = { east: [1, 0], south: [0, 1], west: [-1, 0], north: [0, -1] };
export const SIDES = Object.values(STEPS);

/** @type {(one: Point, other: Point) => number} Math.hypot is several times as slow. */
export const distance = (one, other) =>
  Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2);

/** @type {(tileOrPixel: Place) => Point} */
export const middleOf = ([x, y]) => [x + 0.5, y + 0.5];
