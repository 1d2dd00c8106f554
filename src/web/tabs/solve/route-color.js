/** Chooses the colour of the route on a picture, by the rule of the service's overlay.c. */

import { drawPicture } from '../../canvas/picture.js';

/** @import {Picture} from '../../canvas/picture.js' */

const COLORS = [[0xf0, 0x14, 0x2d], [0x15, 0x60, 0xff], [0x00, 0xc0, 0x40], [0xff, 0xd4, 0x00]];
/** So many points each way are looked at. */
const SAMPLES = 141;
/** Two colours are alike if their channels differ by less than this in all. */
const ALIKE = 170;
/** A colour is rare if no more of the points than this are like it. */
const RARE = SAMPLES ** 2 / 100;

/**
 * @param {Picture} picture
 * @returns {string} The first of a few strong colours that is rare in it, or else the rarest.
 */
export function routeColorOn(picture) {
  const canvas = Object.assign(document.createElement('canvas'),
    { width: SAMPLES, height: SAMPLES });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  // Smoothing would blend thin lines into the paper.
  context.imageSmoothingEnabled = false;
  context.scale(SAMPLES / picture.width, SAMPLES / picture.height);
  drawPicture(context, picture);
  const { data } = context.getImageData(0, 0, SAMPLES, SAMPLES);
  const counts = COLORS.map((color) => {
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      const gap = color.reduce((sum, part, index) => sum + Math.abs(part - data[at + index]), 0);
      if (gap < ALIKE) count++;
    }
    return Math.max(RARE, count);
  });
  return `rgb(${COLORS[counts.indexOf(Math.min(...counts))]})`;
}
