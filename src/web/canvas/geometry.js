/** Points and steps in the plane. */

/** @import {Place, Point} from '../types.js' */

/** @type {Record<string, Point>} From a square to each that is beside it. */
export const STEPS = { east: [1, 0], south: [0, 1], west: [-1, 0], north: [0, -1] };
export const SIDES = Object.values(STEPS);

/** @type {(one: Point, other: Point) => number} Math.hypot is several times as slow. */
export const distance = (one, other) =>
  Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2);

/** @type {(number: number, least: number, most: number) => number} */
export const clamp = (number, least, most) => Math.min(most, Math.max(least, number));

/** @type {(tileOrPixel: Place) => Point} */
export const middleOf = ([x, y]) => [x + 0.5, y + 0.5];

/** @type {(point: Point, step: Point) => Point} */
export const moved = (point, step) => [point[0] + step[0], point[1] + step[1]];

/** @type {(to: number[], from: number[]) => Point} */
export const difference = (to, from) => [to[0] - from[0], to[1] - from[1]];

/** @type {(step: Point, factor: number) => Point} */
export const scaled = (step, factor) => [step[0] * factor, step[1] * factor];

/**
 * @param {Point[]} corners
 * @param {Point} point
 */
export function encloses(corners, [x, y]) {
  const crossed = corners.filter(([fromX, fromY], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    return (fromY > y) !== (toY > y) && x < fromX + (toX - fromX) * (y - fromY) / (toY - fromY);
  });
  return crossed.length % 2 === 1;
}

/**
 * Points along a curve that leaves one point, and comes to another, at the given headings.
 * @param {Point} from
 * @param {Point} to
 * @param {(Point | undefined)[]} headings One that is missing is straight from point to point.
 * @returns {Point[]} Without the first.
 */
export function curveBetween(from, to, headings) {
  // Handles of this length make a quarter of a circle.
  const [out, into] = headings.map((heading = difference(to, from)) =>
    scaled(heading, 0.39 * distance(from, to) / (Math.hypot(...heading) || 1)));
  const controls = [from, moved(from, out), difference(to, into), to];
  return [1, 2, 3, 4, 5, 6].map((sixths) => {
    const [t, s] = [sixths / 6, 1 - sixths / 6];
    return [s ** 3, 3 * s * s * t, 3 * s * t * t, t ** 3]
      .map((weight, index) => scaled(controls[index], weight)).reduce(moved);
  });
}
