/** Turns a picture file into a scene. */

import { Problem } from '../state/api.js';

/** @import {Scene} from '../types.js' */
/** @typedef {{width: number, height: number, image: CanvasImageSource}} Picture */

/** A camera's picture is far finer than any screen, and slow to redraw at its full size. */
const LONGEST_SIDE = 2400;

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
  if (shrink >= 1 && blob.type !== 'image/svg+xml') return { width, height, image };

  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * shrink);
  canvas.height = Math.ceil(height * shrink);
  canvas.getContext('2d', { willReadFrequently: true })
    ?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { width, height, image: canvas };
}

/**
 * @param {Picture} picture
 * @returns {Scene}
 */
export function pictureScene(picture) {
  const { width, height, image } = picture;
  return {
    extent: picture,
    backdrop({ context, scale }) {
      // The service takes transparent for white.
      context.fillStyle = 'white';
      context.fillRect(0, 0, width, height);
      // A picture with one pixel for each tile should stay crisp.
      context.imageSmoothingEnabled = scale < 3 || image instanceof HTMLCanvasElement;
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, 0, 0, width, height);
      return [];
    },
  };
}
