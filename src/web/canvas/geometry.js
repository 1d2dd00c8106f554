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
 * The points between the ends of a parabola that passes through a third.
 * @param {Point} from
 * @param {Point} through
 * @param {Point} to
 * @returns {Point[]} None, if the three are nearly in line.
 */
export function curveThrough(from, through, to) {
  const chord = difference(to, from);
  const bulge = difference(through, moved(from, scaled(chord, 0.5)));
  if (Math.abs(bulge[0] * chord[1] - bulge[1] * chord[0]) < 0.02) return [];
  return [1, 2, 3, 4, 5].map((sixths) => sixths / 6).map((part) =>
    moved(moved(from, scaled(chord, part)), scaled(bulge, 4 * part * (1 - part))));
}
