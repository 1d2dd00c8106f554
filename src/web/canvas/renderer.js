/**
 * Puts a scene on a canvas without holding up the page, however large the maze is.
 *
 * The slow parts of a scene (its backdrop, marks and path) are painted on a layer: an off-screen
 * canvas that is good for one scene at one pan and zoom. That work gets a few milliseconds in each
 * frame. Every frame copies the last finished layer to the screen, stretched to fit if the view has
 * moved since, and paints the scene's overlay on top. Two canvases take turns as the layer.
 */

import { BATCH, paintPath } from './paint.js';

/** @import {Pen, Scene} from '../types.js' */
/** @import {View} from './view.js' */

/**
 * @typedef {object} Layer
 * @property {Pen} pen
 * @property {Scene} scene
 * @property {string} key Names the view and the theme for which it was painted.
 * @property {number} x The view's offset at that time.
 * @property {number} y
 * @property {number} marks How many of the scene's marks it holds.
 */

const MILLISECONDS_PER_FRAME = 10;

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

/** @param {Layer} layer */
function* paintNewMarks(layer) {
  const { marks } = layer.scene;
  while (marks && layer.marks < marks.count()) {
    const from = layer.marks;
    layer.marks = Math.min(marks.count(), from + BATCH);
    marks.paint(layer.pen, from, layer.marks);
    yield;
  }
}

/** @param {Layer} layer */
function* paintLayer(layer) {
  const { pen, scene } = layer;
  yield* scene.backdrop(pen);
  yield* paintNewMarks(layer);
  if (scene.path) yield* paintPath(pen, scene.path, pen.colors.path);
}

/**
 * @param {Layer} layer
 * @param {Iterator<void>} work
 * @returns {boolean} Whether the work is finished.
 */
function workForOneFrame(layer, work) {
  const deadline = performance.now() + MILLISECONDS_PER_FRAME;
  while (!work.next().done) {
    // A canvas puts drawing off until it is read, which would hide the cost from the clock.
    layer.pen.context.getImageData(0, 0, 1, 1);
    if (performance.now() > deadline) return false;
  }
  return true;
}

export class Renderer {
  /** @type {Pen['colors'] | undefined} */
  colors;
  #canvases = [document.createElement('canvas'), document.createElement('canvas')];
  /** @type {Layer | undefined} */
  #ready;
  /** @type {{layer: Layer, work: Iterator<void>} | undefined} */
  #next;

  /** @param {HTMLCanvasElement} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   * @returns {boolean} Whether the picture is complete. If it is not, call again in the next frame.
   */
  draw(scene, view) {
    const { colors = {} } = this;
    const complete = this.#advance(scene, view, colors);
    const pen = penFor(this.screen, view, colors);
    const layer = this.#ready?.scene.extent === scene.extent ? this.#ready : this.#next?.layer;
    if (layer) {
      const { scale, context: { canvas } } = layer.pen;
      const unit = scale * devicePixelRatio;
      pen.context.drawImage(canvas, -layer.x / scale, -layer.y / scale,
        canvas.width / unit, canvas.height / unit);
    }
    scene.overlay?.(pen);
    return complete;
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   * @param {Pen['colors']} colors
   */
  #advance(scene, view, colors) {
    const { x, y, scale, width, height } = view;
    const key = [x, y, scale, width, height, devicePixelRatio, ...Object.values(colors)].join();
    /** @param {Layer} layer Marks can be added to a layer, but not taken off. */
    const isUsable = (layer) => layer.scene === scene && layer.key === key
      && layer.marks <= (scene.marks?.count() ?? 0);

    if (this.#ready && isUsable(this.#ready)) {
      this.#next = undefined;
      return workForOneFrame(this.#ready, paintNewMarks(this.#ready));
    }
    if (!this.#next || !isUsable(this.#next.layer)) {
      const pen = penFor(this.#canvases[0], view, colors);
      const layer = { pen, scene, key, x, y, marks: 0 };
      this.#next = { layer, work: paintLayer(layer) };
    }
    if (!workForOneFrame(this.#next.layer, this.#next.work)) return false;
    this.#ready = this.#next.layer;
    this.#next = undefined;
    this.#canvases.reverse();
    return true;
  }
}
