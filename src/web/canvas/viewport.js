/** A canvas that shows one scene, which can be panned and zoomed. */

import { listenToGestures } from './gestures.js';
import { Renderer } from './renderer.js';
import { View } from './view.js';

/** @import {Pen, Scene} from '../types.js' */

/** @type {Scene} */
export const EMPTY_SCENE = { extent: { width: 1, height: 1 }, backdrop: () => [] };

export class Viewport {
  view = new View();
  /** @type {import('./gestures.js').Tool | undefined} */
  tool;
  /** Whether a wheel or a swipe is meant for the scene, rather than for a page that scrolls. */
  isEngaged = () => true;
  /** Called before and after each frame that is on show. */
  beforeFrame = () => {};
  afterFrame = () => {};
  /** @type {Scene | undefined} */
  #scene;
  #scheduled = false;
  #renderer;
  #readColors;

  /**
   * @param {HTMLCanvasElement} canvas It has the attribute data-painting while it is out of date.
   * @param {() => Pen['colors']} readColors
   */
  constructor(canvas, readColors) {
    this.canvas = canvas;
    this.#renderer = new Renderer(canvas);
    this.#readColors = readColors;
    listenToGestures(this);
    new ResizeObserver(() => this.refreshColors()).observe(canvas);
  }

  /** @param {Scene} scene */
  showScene(scene) {
    this.#measure();
    this.#scene = scene;
    if (this.view.extent !== scene.extent) {
      this.view.extent = scene.extent;
      this.view.fit();
    }
    this.redraw();
  }

  /** @param {number} factor 0 shows the whole scene. */
  zoomBy(factor) {
    this.view.zoomBy(factor);
    this.#keepFocusInSight();
    this.redraw();
  }

  refreshColors() {
    this.#renderer.colors = undefined;
    this.redraw();
  }

  redraw() {
    this.canvas.toggleAttribute('data-painting', true);
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => {
      this.#scheduled = false;
      this.canvas.removeAttribute('data-painting');
      if (!this.#measure() || !this.#scene) return;
      this.beforeFrame();
      this.#renderer.colors ??= this.#readColors();
      if (!this.#renderer.draw(this.#scene, this.view)) this.redraw();
      this.afterFrame();
    });
  }

  #keepFocusInSight() {
    if (this.#scene?.focus) this.view.follow(this.#scene.focus());
  }

  /** @returns {boolean} Whether the canvas is on show. */
  #measure() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return false;
    if (width !== this.view.width || height !== this.view.height) {
      this.view.resize(width, height);
      this.#keepFocusInSight();
    }
    return true;
  }
}
