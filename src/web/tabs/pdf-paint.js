/** Paints a page of one of the service's PDFs. It knows only the instructions that those use. */

import { BATCH } from '../canvas/paint.js';
import { PdfReader, Word } from './pdf-syntax.js';

/** @import {Font, Page} from './pdf-file.js' */
/** @typedef {Record<string, ((...operands: any[]) => void) | undefined>} Instructions */

/** @type {CanvasLineCap[]} */
const CAPS = ['butt', 'round', 'square'];
/** @type {CanvasLineJoin[]} */
const JOINS = ['miter', 'round', 'bevel'];

/** Browsers round very small type, so it is set large and then scaled. */
const TYPE_SIZE = 100;

/** @param {number[]} channels */
const colorOf = (channels) => `rgb(${channels.map((channel) => Math.round(channel * 255))})`;

/**
 * @param {CanvasRenderingContext2D} context
 * @returns {Instructions}
 */
function lineInstructions(context) {
  /** @param {(() => void)[]} steps */
  const finish = (...steps) => () => {
    for (const step of steps) step();
    context.beginPath();
  };
  const [fill, stroke] = [() => context.fill(), () => context.stroke()];
  return {
    q: () => context.save(),
    Q: () => context.restore(),
    cm: (a, b, c, d, e, f) => context.transform(a, b, c, d, e, f),
    rg: (...channels) => Object.assign(context, { fillStyle: colorOf(channels) }),
    RG: (...channels) => Object.assign(context, { strokeStyle: colorOf(channels) }),
    w: (lineWidth) => Object.assign(context, { lineWidth }),
    J: (cap) => Object.assign(context, { lineCap: CAPS[cap] }),
    j: (join) => Object.assign(context, { lineJoin: JOINS[join] }),
    d: (dashes) => context.setLineDash(dashes),
    m: (x, y) => context.moveTo(x, y),
    l: (x, y) => context.lineTo(x, y),
    c: (a, b, c, d, x, y) => context.bezierCurveTo(a, b, c, d, x, y),
    h: () => context.closePath(),
    re: (x, y, width, height) => context.rect(x, y, width, height),
    W: () => context.clip(),
    n: finish(),
    S: finish(stroke),
    f: finish(fill),
    B: finish(fill, stroke),
  };
}

/**
 * The embedded font is not read: the nearest one to hand is fitted to its widths.
 * @param {CanvasRenderingContext2D} context
 * @param {Page['fonts']} fonts
 * @returns {Instructions}
 */
function textInstructions(context, fonts) {
  let line = new DOMMatrix();
  /** How far along the line the next glyph goes, in sizes of the type. */
  let along = 0;
  /** @type {Font} */
  let font;

  /** @param {string} string */
  function write(string) {
    const codes = (string.match(font.bytes === 2 ? /[^]{2}/g : /[^]/g) ?? [])
      .map((bytes) => [...bytes].reduce((code, byte) => code * 256 + byte.charCodeAt(0), 0));
    const text = codes.map((code) => font.characters.get(code) ?? '').join('');
    const width = codes.reduce((sum, code) => sum + font.widthOf(code), 0) / 1000;
    context.save();
    context.font = `${TYPE_SIZE}px "DejaVu Sans", Verdana, sans-serif`;
    context.setTransform(context.getTransform().multiply(line).translate(along, 0)
      .scale(width / (context.measureText(text).width || 1), -1 / TYPE_SIZE));
    context.fillText(text, 0, 0);
    context.restore();
    along += width;
  }

  /** @param {DOMMatrix} matrix */
  function beginLine(matrix) {
    line = matrix;
    along = 0;
  }

  return {
    Tm: (...matrix) => beginLine(new DOMMatrix(matrix)),
    Td: (x, y) => beginLine(line.translate(x, y)),
    Tf(name) {
      font = fonts[name];
    },
    Tj: write,
    TJ(pieces) {
      for (const piece of pieces) {
        if (typeof piece === 'string') write(piece);
        else along -= piece / 1000;
      }
    },
  };
}

/**
 * In points, from the page's top left corner.
 * @param {CanvasRenderingContext2D} context
 * @param {Page} page
 */
export function* paintPage(context, { height, instructions, fonts }) {
  const known = { ...lineInstructions(context), ...textInstructions(context, fonts) };
  const reader = new PdfReader(instructions);
  context.transform(1, 0, 0, -1, 0, height);
  context.beginPath();
  let operands = [];
  let done = 0;
  for (let value = reader.next(); value !== undefined; value = reader.next()) {
    if (!(value instanceof Word)) {
      operands.push(value);
      continue;
    }
    known[value.text]?.(...operands);
    operands = [];
    if (++done % BATCH === 0) yield;
  }
}
