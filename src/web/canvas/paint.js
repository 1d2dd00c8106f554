/** Paints the lines and markers that every scene shares. */

import { SIDES } from './geometry.js';

/** @import {Pen, Point} from '../types.js' */

/** Shapes painted between one chance to pause and the next. */
export const BATCH = 1000;

/**
 * In units. Walls thicken as the view shrinks, so that they never fade out.
 * @param {Pen} pen
 */
export const wallWidth = ({ scale }) => Math.max(0.14, Math.min(0.4, 0.9 / scale));

/**
 * Round ends and corners are several times as slow, and too small to see from afar.
 * @param {Pen} pen
 */
export const showsRounding = ({ scale }) => scale > 8;

/**
 * How far neighbouring fills must overlap, or smoothing would leave a seam between them.
 * @param {Pen} pen
 */
export const bleedOf = ({ scale }) => Math.min(0.1, 0.5 / scale);

/**
 * Sets the colour of fills and strokes. A transparent floor has to rub out what lies below it.
 * @param {Pen} pen
 * @param {string} color
 */
export function usePaint({ context, colors }, color) {
  const rubsOut = color === 'transparent';
  context.fillStyle = context.strokeStyle = rubsOut ? 'black' : color;
  if (colors.floor !== 'transparent') return;
  context.globalCompositeOperation = rubsOut ? 'destination-out' : 'source-over';
}

/**
 * @param {Pen} pen
 * @param {Point[]} points
 */
export function traceLine({ context }, points) {
  context.moveTo(...points[0]);
  for (const [x, y] of points.slice(1)) context.lineTo(x, y);
}

/**
 * @param {Pen} pen
 * @param {Point[][]} strokes
 * @param {string} color
 * @param {number} [pixels] The least width.
 */
export function* paintPath(pen, strokes, color, pixels = 1.5) {
  const { context } = pen;
  context.strokeStyle = color;
  context.lineWidth = Math.max(0.3, pixels / pen.scale);
  context.lineCap = context.lineJoin = 'round';
  for (const points of strokes) {
    for (let first = 0; first < points.length; first += BATCH) {
      context.beginPath();
      traceLine(pen, points.slice(first, first + BATCH + 1));
      context.stroke();
      yield;
    }
  }
}

/**
 * Runs a painter to its end, for an overlay, which cannot pause.
 * @param {Iterable<void>} work
 */
export function paintAtOnce(work) {
  Array.from(work);
}

/**
 * Fills the outline that `trace` draws, with a rim that sets it off from whatever lies below.
 * @param {Pen} pen
 * @param {string} color
 * @param {number} pixels The least radius.
 * @param {(radius: number) => void} trace
 */
function paintMarker({ context, colors, scale }, color, pixels, trace) {
  const radius = Math.max(0.3, pixels / scale);
  context.beginPath();
  trace(radius);
  context.closePath();
  context.strokeStyle = colors.floor;
  context.lineWidth = radius * 0.45;
  context.lineJoin = 'round';
  context.stroke();
  context.fillStyle = color;
  context.fill();
}

/**
 * @param {Pen} pen
 * @param {Point} center
 * @param {string} color
 */
export function paintDisc(pen, [x, y], color, pixels = 5) {
  paintMarker(pen, color, pixels, (radius) => pen.context.arc(x, y, radius, 0, 2 * Math.PI));
}

/**
 * @param {Pen} pen
 * @param {Point} center
 */
export function paintGoal(pen, [x, y], pixels = 5) {
  paintMarker(pen, pen.colors.goal, pixels, (radius) => {
    for (const [across, down] of SIDES) {
      pen.context.lineTo(x + across * radius * 1.2, y + down * radius * 1.2);
    }
  });
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} at The middle of the text's height.
 * @param {{size: number, color: string, align: CanvasTextAlign, weight?: number}} style
 */
export function paintLabel({ context }, text, at, { size, color, align, weight = 600 }) {
  // Browsers round very small type, so it is set large and then scaled.
  const setAt = 20;
  context.save();
  context.translate(...at);
  context.scale(size / setAt, size / setAt);
  context.font = `${weight} ${setAt}px Inter, system-ui, sans-serif`;
  context.fillStyle = color;
  context.textAlign = align;
  context.textBaseline = 'middle';
  context.fillText(text, 0, 1);
  context.restore();
}

/**
 * Draws the lines between tiles, and a frame, since the border may be floor.
 * @param {Pen} pen
 * @param {{width: number, height: number}} grid
 */
export function paintGridLines(pen, { width, height }) {
  const { context, colors, scale } = pen;
  context.lineWidth = 1 / scale;
  context.strokeStyle = colors.edge;
  context.strokeRect(0, 0, width, height);
  if (scale < 10) return;
  context.beginPath();
  for (let x = 1; x < width; x++) traceLine(pen, [[x, 0], [x, height]]);
  for (let y = 1; y < height; y++) traceLine(pen, [[0, y], [width, y]]);
  context.globalAlpha = 0.25;
  context.stroke();
  context.globalAlpha = 1;
}

/** @type {(pen: Pen, color: string, percent: number) => string} */
export const tintOf = ({ colors }, color, percent) =>
  `color-mix(in srgb, ${color} ${percent}%, ${colors.floor})`;

/**
 * Shades ground by what it costs to enter, as the service's pictures do: on a logarithmic scale of
 * 48 shades, with the cheapest left bare. The cost is written on it if there is room.
 * @param {number[]} costs Of all the ground.
 * @returns {(pen: Pen, center: Point, cost: number, fill: (color: string) => void) => void}
 */
export function costPainter(costs) {
  const least = costs.reduce((one, other) => Math.min(one, other));
  const range = Math.log(costs.reduce((one, other) => Math.max(one, other)) / least);
  return (pen, center, cost, fill) => {
    const shade = Math.floor(Math.log(cost / least) / range * 47);
    if (cost > least) fill(tintOf(pen, pen.colors.mud, 10 + Math.floor(80 * shade / 48)));
    if (pen.scale < 16 || cost === 1) return;
    const text = String(Number(cost.toPrecision(3)));
    const size = Math.min(0.42, 1.3 / text.length);
    paintLabel(pen, text, center, { size, color: pen.colors.wall, align: 'center' });
  };
}
