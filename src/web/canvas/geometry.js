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
 * Points along a curve that sets out for a corner, and rounds it.
 * @param {Point} from
 * @param {Point} corner
 * @param {Point} to
 * @returns {Point[]} Without the first.
 */
export function curveRound(from, corner, to) {
  /** @type {(one: Point, other: Point, part: number) => Point} */
  const between = (one, other, part) => moved(one, scaled(difference(other, one), part));
  return [0.2, 0.4, 0.6, 0.8, 1].map((part) =>
    between(between(from, corner, part), between(corner, to, part), part));
}
