/**
 * Puts a scene on a canvas without holding up the page. A sheet is painted off screen, a few
 * milliseconds in each frame; until it is ready, the sheet before it is stretched to fit the view.
 */

import { BATCH, paintPath } from './paint.js';

/** @import {Pen, Scene} from '../types.js' */
/** @import {View} from './view.js' */
/** @typedef {{pen: Pen, scene: Scene, key: string, x: number, y: number, marks: number}} Sheet */

const MILLISECONDS_PER_FRAME = 10;
const COLORS = [
  'floor', 'wall', 'tile', 'edge', 'faint', 'path', 'start', 'goal', 'walker', 'trail',
  'rock', 'stairs', 'spent', 'visit-tone', 'grass', 'mud', 'water',
];

function readColors() {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(COLORS.map((name) => [name, style.getPropertyValue(`--${name}`)]));
}

/**
 * Clears a canvas and sets it up to draw in the view's units.
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 * @param {Pen['colors']} colors
 * @returns {Pen}
 */
function penFor(canvas, view, colors) {
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(view.width * ratio), Math.round(view.height * ratio)];
  // This also undoes any settings that abandoned work has left behind.
  Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext('2d', { willReadFrequently: true }));
  context.fillStyle = colors.floor;
  context.fillRect(0, 0, width, height);
  const { scale } = view;
  context.setTransform(scale * ratio, 0, 0, scale * ratio, view.x * ratio, view.y * ratio);

  const reach = 2;
  const [left, top] = view.pointAt([-reach * scale, -reach * scale]);
  const [right, bottom] = view.pointAt([view.width + reach * scale, view.height + reach * scale]);
  /** @type {Pen['sees']} */
  const sees = (x, y, toX = x, toY = y) => Math.max(x, toX) >= left && Math.min(x, toX) <= right
    && Math.max(y, toY) >= top && Math.min(y, toY) <= bottom;
  return { context, scale, sees, colors };
}

/** @param {Sheet} sheet */
function* paintNewMarks(sheet) {
  const { marks } = sheet.scene;
  while (marks && sheet.marks < marks.count()) {
    const from = sheet.marks;
    sheet.marks = Math.min(marks.count(), from + BATCH);
    marks.paint(sheet.pen, from, sheet.marks);
    yield;
  }
}

/** @param {Sheet} sheet */
function* paintSheet(sheet) {
  const { pen, scene } = sheet;
  yield* scene.backdrop(pen);
  yield* paintNewMarks(sheet);
  if (scene.path) yield* paintPath(pen, scene.path, pen.colors.path);
}

/**
 * @param {Sheet} sheet
 * @param {Iterator<void>} work
 * @returns {boolean} Whether the work is finished.
 */
function workForOneFrame(sheet, work) {
  const deadline = performance.now() + MILLISECONDS_PER_FRAME;
  while (!work.next().done) {
    // A canvas puts drawing off until it is read, which would hide the cost from the clock.
    sheet.pen.context.getImageData(0, 0, 1, 1);
    if (performance.now() > deadline) return false;
  }
  return true;
}

export class Renderer {
  #colors = readColors();
  #canvases = [document.createElement('canvas'), document.createElement('canvas')];
  /** @type {Sheet | undefined} */
  #ready;
  /** @type {{sheet: Sheet, work: Iterator<void>} | undefined} */
  #next;

  /** @param {HTMLCanvasElement} screen */
  constructor(screen) {
    this.screen = screen;
  }

  refreshColors() {
    this.#colors = readColors();
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   * @returns {boolean} Whether the picture is complete. If it is not, call again in the next frame.
   */
  draw(scene, view) {
    const complete = this.#advance(scene, view);
    const pen = penFor(this.screen, view, this.#colors);
    const sheet = this.#ready?.scene.extent === scene.extent ? this.#ready : this.#next?.sheet;
    if (sheet) {
      const { scale, context: { canvas } } = sheet.pen;
      const unit = scale * devicePixelRatio;
      pen.context.drawImage(canvas, -sheet.x / scale, -sheet.y / scale,
        canvas.width / unit, canvas.height / unit);
    }
    scene.overlay?.(pen);
    return complete;
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   */
  #advance(scene, view) {
    const { x, y, scale, width, height } = view;
    const key = [x, y, scale, width, height, devicePixelRatio, this.#colors.floor].join();
    /** @param {Sheet} sheet Marks can be added to a sheet, but not taken off. */
    const serves = (sheet) => sheet.scene === scene && sheet.key === key
      && sheet.marks <= (scene.marks?.count() ?? 0);

    if (this.#ready && serves(this.#ready)) {
      this.#next = undefined;
      return workForOneFrame(this.#ready, paintNewMarks(this.#ready));
    }
    if (!this.#next || !serves(this.#next.sheet)) {
      const pen = penFor(this.#canvases[0], view, this.#colors);
      const sheet = { pen, scene, key, x, y, marks: 0 };
      this.#next = { sheet, work: paintSheet(sheet) };
    }
    if (!workForOneFrame(this.#next.sheet, this.#next.work)) return false;
    this.#ready = this.#next.sheet;
    this.#next = undefined;
    this.#canvases.reverse();
    return true;
  }
}
