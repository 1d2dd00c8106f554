/** Rings the places that a message is about. */

/** @import {Pen, Point} from '../types.js' */

/** In pixels. */
export const RING_RADIUS = 15;

/**
 * @param {Pen} pen
 * @param {Point[]} centers
 * @param {number} [least] The least radius, in the scene's units.
 */
export function paintRings({ context, colors, scale }, centers, least = 0) {
  context.strokeStyle = colors.walker;
  context.lineWidth = 3 / scale;
  for (const center of centers) {
    context.beginPath();
    context.arc(...center, Math.max(least, RING_RADIUS / scale), 0, 2 * Math.PI);
    context.stroke();
  }
}
