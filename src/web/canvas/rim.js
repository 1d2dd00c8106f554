/** Finds the edge of a maze from the corners of its cells. */

/** @import {Point} from '../types.js' */

/** @param {Point} point The service gives three decimals. */
const keyOfCorner = ([x, y]) => Math.round(x * 1000) * 2 ** 26 + Math.round(y * 1000);

/**
 * A side that two cells share is walked once in each direction, so the two cancel, and the sides
 * that are left join up in loops.
 * @param {Point[][]} polygons Each clockwise.
 * @returns {{corners: Point[], isHole: boolean}[]}
 */
export function loopsAround(polygons) {
  /** @type {Map<number, Point[]>} From each corner, where its sides lead. */
  const sides = new Map();
  /** @type {(from: number, index: number) => Point} */
  function take(from, index) {
    const ends = sides.get(from) ?? [];
    if (ends.length === 1) sides.delete(from);
    return ends.splice(index, 1)[0];
  }
  for (const corners of polygons) {
    corners.forEach((end, index) => {
      const [from, to] = [corners.at(index - 1) ?? end, end].map(keyOfCorner);
      const twin = sides.get(to)?.findIndex((other) => keyOfCorner(other) === from) ?? -1;
      if (twin >= 0) take(to, twin);
      else if (from !== to) sides.set(from, [...sides.get(from) ?? [], end]);
    });
  }

  const loops = [];
  for (const [first] of sides) {
    const corners = [];
    for (let at = first; sides.has(at); at = keyOfCorner(corners[corners.length - 1])) {
      corners.push(take(at, 0));
    }
    const area = corners.reduce((sum, [x, y], index, all) => {
      const [toX, toY] = all[(index + 1) % all.length];
      return sum + x * toY - toX * y;
    }, 0);
    loops.push({ corners, isHole: area < 0 });
  }
  return loops;
}
