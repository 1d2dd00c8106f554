/** Ready-made masks, for those with no picture to hand. */

const SIDE = 96;

/** @type {Record<string, string>} SVG outlines, within a square of SIDE. */
export const SILHOUETTES = {
  heart: 'M48 92C20 70 0 52 0 29 0 2 36-6 48 21 60-6 96 2 96 29 96 52 76 70 48 92Z',
  star: 'M48 0 64 29 96 35 74 59 78 92 48 78 18 92 22 59 0 35 32 29Z',
  cat: 'M6 0 32 18Q48 13 64 18L90 0 90 38C108 72 78 92 48 92S-12 72 6 38Z'
    + 'M22 48a8 9 0 1 0 16 0 8 9 0 1 0-16 0M58 48a8 9 0 1 0 16 0 8 9 0 1 0-16 0M40 66H56L48 76Z',
};

/**
 * @param {string} name
 * @returns {Promise<Blob>} A PNG, black on white.
 */
export function drawSilhouette(name) {
  const canvas = new OffscreenCanvas(SIDE, SIDE - 4);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.fillStyle = 'white';
  context.fillRect(0, 0, SIDE, SIDE);
  context.fillStyle = 'black';
  context.fill(new Path2D(SILHOUETTES[name]), 'evenodd');
  return canvas.convertToBlob();
}
