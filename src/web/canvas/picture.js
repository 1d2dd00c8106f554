/** Decodes a picture file, and draws it on a canvas. */

import { Problem } from '../state/api.js';

/** @import {Scene} from '../types.js' */

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {HTMLImageElement | HTMLCanvasElement} image Its pixels.
 * @property {HTMLImageElement} [vectors] An SVG itself, for zooming in past those pixels.
 */

/** A camera's picture is far finer than any screen, and slow to redraw at its full size. */
const LONGEST_SIDE = 2400;

/** A larger SVG is too slow to redraw at each step of a zoom. */
const MOST_VECTOR_BYTES = 1 << 20;

/**
 * @param {Blob} blob
 * @returns {Promise<Picture>} Turned as a viewer shows it.
 */
export async function decodePicture(blob) {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  try {
    await image.decode();
  } catch {
    throw new Problem({ detail: 'This browser cannot show that picture.' }, 422);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const { naturalWidth: width, naturalHeight: height } = image;
  const shrink = LONGEST_SIDE / Math.max(width, height);
  const isSvg = blob.type === 'image/svg+xml';
  if (shrink >= 1 && !isSvg) return { width, height, image };

  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * shrink);
  canvas.height = Math.ceil(height * shrink);
  canvas.getContext('2d', { willReadFrequently: true })
    ?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const vectors = isSvg && blob.size <= MOST_VECTOR_BYTES ? image : undefined;
  return { width, height, image: canvas, vectors };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {number} [left]
 */
export function drawPicture(context, { width, height, image, vectors }, left = 0) {
  // The service takes transparent for white.
  context.fillStyle = 'white';
  context.fillRect(left, 0, width, height);
  context.imageSmoothingQuality = 'high';
  const isEnlarged = context.getTransform().a * width > image.width;
  context.drawImage(vectors && isEnlarged ? vectors : image, left, 0, width, height);
}

/**
 * @param {Picture} picture
 * @returns {Scene}
 */
export function pictureScene(picture) {
  return {
    extent: picture,
    backdrop({ context, scale }) {
      // A picture with one pixel for each tile should stay crisp.
      context.imageSmoothingEnabled = scale < 3 || picture.image instanceof HTMLCanvasElement;
      drawPicture(context, picture);
      return [];
    },
  };
}
