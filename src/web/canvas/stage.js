/** One of the page's viewports, with its caption and its zoom buttons. */

import { byId, find, fromTemplate } from '../controls/dom.js';
import { pressKey, ZOOM_FACTORS } from './gestures.js';
import { EMPTY_SCENE, Viewport } from './viewport.js';

/** @import {Scene} from '../types.js' */

const COLORS = [
  'floor', 'wall', 'tile', 'edge', 'faint', 'path', 'start', 'goal', 'walker', 'rock', 'stairs',
  'spent', 'visit-tone', 'mud',
];

function readColors() {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(COLORS.map((name) => [name, style.getPropertyValue(`--${name}`)]));
}

export class Stage extends Viewport {
  #loading = 0;

  /** @param {string} id */
  constructor(id) {
    const root = byId(id);
    root.append(fromTemplate('stage-parts'));
    super(find('canvas', HTMLCanvasElement, root), readColors);
    this.root = root;
    this.canvas.addEventListener('keydown', (event) => pressKey(this, event));
    for (const [name, factor] of Object.entries(ZOOM_FACTORS)) {
      find(`[data-zoom="${name}"]`, HTMLElement, root)
        .addEventListener('click', () => this.zoomBy(factor));
    }
    this.afterFrame = () => {
      const percent = Math.round(this.view.zoom * 100);
      find('[data-zoom="fit"] span', HTMLElement, root).textContent = `${percent}%`;
    };
    matchMedia('(prefers-color-scheme: dark)')
      .addEventListener('change', () => this.refreshColors());
  }

  /**
   * @param {Scene} scene
   * @param {string} caption
   */
  show(scene, caption) {
    this.showScene(scene);
    const label = find('.caption', HTMLElement, this.root);
    if (label.textContent !== caption) {
      label.textContent = caption;
      this.canvas.setAttribute('aria-label', `Maze: ${caption}`);
    }
  }

  /** @param {string} [caption] Why there is nothing to see. */
  clear(caption = 'No maze to show') {
    this.show(EMPTY_SCENE, caption);
  }

  /** @param {Promise<unknown>} work The stage is marked as busy until this settles. */
  async whileLoading(work) {
    this.root.setAttribute('aria-busy', 'true');
    this.#loading++;
    await work.finally(() => {
      if (!--this.#loading) this.root.removeAttribute('aria-busy');
    });
  }
}
