/** A canvas that shows one scene, with its caption and its zoom buttons. */

import { byId, find, fromTemplate } from '../controls/dom.js';
import { listenToGestures, ZOOM_STEP } from './gestures.js';
import { Renderer } from './renderer.js';
import { View } from './view.js';

/** @import {Scene} from '../types.js' */

export class Stage {
  view = new View();
  /** @type {import('./gestures.js').Tool | undefined} */
  tool;
  /** @type {Scene | undefined} */
  #scene;
  #scheduled = false;
  #loading = 0;
  #renderer;

  /** @param {string} id */
  constructor(id) {
    this.root = byId(id);
    this.root.append(fromTemplate('stage-parts'));
    this.canvas = find('canvas', HTMLCanvasElement, this.root);
    this.#renderer = new Renderer(this.canvas);
    listenToGestures(this);

    const factors = { in: ZOOM_STEP, out: 1 / ZOOM_STEP, fit: 0 };
    for (const [name, factor] of Object.entries(factors)) {
      find(`[data-zoom="${name}"]`, HTMLElement, this.root)
        .addEventListener('click', () => this.zoomBy(factor));
    }
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
      this.#renderer.refreshColors();
      this.redraw();
    });
  }

  /**
   * @param {Scene} scene
   * @param {string} caption
   */
  show(scene, caption) {
    this.#measure();
    this.#scene = scene;
    if (this.view.extent !== scene.extent) {
      this.view.extent = scene.extent;
      this.view.fit();
    }
    const label = find('.caption', HTMLElement, this.root);
    if (label.textContent !== caption) {
      label.textContent = caption;
      this.canvas.setAttribute('aria-label', `Maze: ${caption}`);
    }
    this.redraw();
  }

  /** @param {string} [caption] Why there is nothing to see. */
  clear(caption = 'No maze to show') {
    this.show({ extent: { width: 1, height: 1 }, backdrop: () => [] }, caption);
  }

  /** @param {number} factor 0 shows the whole scene. */
  zoomBy(factor) {
    this.view.zoomBy(factor);
    this.#keepFocusInSight();
    this.redraw();
  }

  /** @param {Promise<unknown>} work The stage is marked as busy until this settles. */
  async whileLoading(work) {
    this.root.setAttribute('aria-busy', 'true');
    this.#loading++;
    await work.finally(() => {
      if (!--this.#loading) this.root.removeAttribute('aria-busy');
    });
  }

  redraw() {
    this.canvas.setAttribute('aria-busy', 'true');
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => {
      this.#scheduled = false;
      if (this.#measure() && this.#scene && !this.#renderer.draw(this.#scene, this.view)) {
        this.redraw();
      } else {
        this.canvas.removeAttribute('aria-busy');
      }
      const percent = Math.round(this.view.zoom * 100);
      find('[data-zoom="fit"] span', HTMLElement, this.root).textContent = `${percent}%`;
      this.tool?.viewChanged?.();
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
