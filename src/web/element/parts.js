/**
 * An element's shadow tree. It is built node by node and styled by a constructed style sheet, so a
 * page may forbid inline styles and require Trusted Types.
 *
 * A screen reader cannot use a canvas, so it has three things of its own: a description of where
 * the walker is, a live region that tells what each move led to, and a pad of buttons, since on a
 * phone it has no arrow keys. The pad is out of sight unless the page asks for it.
 */

import { ZOOM_FACTORS } from '../canvas/gestures.js';
import { EMPTY_SCENE, Viewport } from '../canvas/viewport.js';
import { element } from '../controls/dom.js';
import { counted, listed } from '../wording/counting.js';
import { DIRECTIONS, UPSTAIRS } from './steering.js';
import { CANVAS_COLORS, styleSheet } from './style.js';

/** @import {State} from '../types.js' */
/** @import {Mode} from './element.js' */
/** @import {Game} from './game.js' */
/** @import {Direction} from './steering.js' */
/** @import {Walk} from './walk.js' */

const HELP = 'Arrow keys walk, Backspace undoes a step, and I tells where the goal is.';

/**
 * @param {string} part
 * @param {string} text
 * @param {() => void} onClick
 * @param {State} [attributes]
 */
function partButton(part, text, onClick, attributes = {}) {
  const button = element('button', { type: 'button', part: `button ${part}`, ...attributes }, text);
  button.addEventListener('click', onClick);
  return button;
}

/**
 * Leaves text that is the same untouched, so that a screen reader does not lose its place in it.
 * @param {Node} node
 * @param {string} text
 */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export class Parts {
  /** @type {Game | undefined} */
  #game;
  #host;
  #busy = 0;
  #isLoading = false;
  #status = element('p', { part: 'status' });
  #keys = element('p', { part: 'keys', role: 'img' });
  #steps = element('span', { part: 'steps' });
  #percent = element('span', { part: 'percent' });
  #problem = element('div', { part: 'problem', role: 'alert' });
  #spoken = element('p', { class: 'unseen', role: 'status' });
  #help = element('p', { id: 'help', hidden: '' });
  #description = element('p', { id: 'description', hidden: '' });
  #pad = DIRECTIONS.map((direction, heading) => partButton(direction,
    '▲▽'[heading - UPSTAIRS] ?? '', () => this.#game?.move(direction),
    { 'aria-label': `Go ${direction}` }));
  #where = partButton('where', '?', () => this.#game?.tellPlace(), { 'aria-label': 'Where am I?' });
  /** The browser works out each colour as that of one of these, and tells when it changes. */
  #swatches = CANVAS_COLORS.map((name) => element('i', { class: name }));
  #root;

  /** @param {HTMLElement} host */
  constructor(host) {
    const shadow = host.attachShadow({ mode: 'open' });
    const canvas = element('canvas', { part: 'canvas', 'aria-describedby': 'description help' });
    const viewport = new Viewport(canvas, () => this.#readColors());
    this.#host = host;
    this.viewport = viewport;
    viewport.isEngaged = () => Boolean(shadow.activeElement);
    viewport.beforeFrame = () => this.#game?.frame();
    viewport.afterFrame = () => {
      setText(this.#percent, `${Math.round(viewport.view.zoom * 100)}%`);
      this.#game?.drawn();
    };

    /** @type {(name: 'in' | 'fit' | 'out', text: string, label: State) => Element} */
    const zoomButton = (name, text, label) =>
      partButton(`zoom zoom-${name}`, text, () => viewport.zoomBy(ZOOM_FACTORS[name]), label);
    const fit = zoomButton('fit', 'Fit ', { title: 'Show the whole maze' });
    fit.append(this.#percent);
    const swatches = element('div', { class: 'swatches' }, ...this.#swatches);
    swatches.addEventListener('transitionend', () => viewport.refreshColors());

    this.#root = element('div', { class: 'root', lang: 'en', dir: 'ltr' },
      this.#status, this.#keys,
      element('div', { class: 'frame' }, canvas, this.#problem),
      element('div', { part: 'pad', role: 'group', 'aria-label': 'Walk' },
        ...this.#pad, this.#where),
      element('div', { part: 'bar' },
        this.#steps,
        partButton('undo', 'Undo', () => this.#game?.goBackTo(this.#game.steps - 1)),
        partButton('restart', 'Restart', () => this.#game?.goBackTo(0)),
        element('slot', { name: 'caption' }),
        element('span', {}, zoomButton('out', '−', { 'aria-label': 'Zoom out' }), fit,
          zoomButton('in', '+', { 'aria-label': 'Zoom in' }))),
      this.#spoken, this.#help, this.#description, swatches);
    shadow.adoptedStyleSheets = [styleSheet()];
    shadow.append(this.#root);
  }

  /** @param {Mode} mode */
  showSettings(mode) {
    const plays = mode === 'play';
    const { canvas } = this.viewport;
    const controls = (this.#host.getAttribute('controls') ?? (plays ? 'status steps zoom' : ''))
      .split(/\s+/).filter((name) => plays || name === 'zoom');
    Object.assign(this.#root.dataset, { mode, controls: controls.join(' ') });
    for (const button of [...this.#pad, this.#where]) {
      button.tabIndex = controls.includes('pad') ? 0 : -1;
    }
    canvas.tabIndex = plays ? 0 : -1;
    canvas.setAttribute('role', plays ? 'application' : 'img');
    for (const name of ['wall', 'floor', 'path']) {
      // The service's colours may lack their number sign.
      const color = this.#host.getAttribute(`${name}_color`)?.replace(/^(?=[\da-f]+$)/i, '#') ?? '';
      this.#root.style.setProperty(`--_given-${name}`, CSS.supports('color', color) ? color : '');
    }
    this.#showHelp();
    if (!this.#game) this.showName('Maze');
  }

  /** @param {string} name Used unless the page gives a label. */
  showName(name) {
    this.viewport.canvas.setAttribute('aria-label', this.#host.getAttribute('label') || name);
  }

  showLoading() {
    this.#problem.replaceChildren();
    this.#isLoading = true;
    this.#showBusy();
    if (this.#game) return;
    // Room is kept for the likeliest proportions, so that the page does not jump.
    const given = (/** @type {string} */ name) => this.#host.getAttribute(name) || undefined;
    const [w = given('w') ?? given('width'), h = given('h') ?? given('height') ?? w] =
      given('size')?.split('x') ?? [];
    this.#showProportions(Number(w) || 18, Number(h) || 10);
  }

  /** @param {Promise<void>} work */
  async whileBusy(work) {
    this.#busy++;
    this.#showBusy();
    await work.finally(() => {
      this.#busy--;
      this.#showBusy();
    });
  }

  /** @param {Game | undefined} game The one that has come, or none if the maze could not be had. */
  reset(game) {
    this.#game = game;
    this.#isLoading = false;
    this.#showBusy();
    this.#root.classList.toggle('ready', Boolean(game));
    this.#keys.replaceChildren();
    this.#showHelp();
    for (const node of [this.#spoken, this.#status, this.#description]) setText(node, '');
    if (game) {
      const { width, height, square, maze } = game.board;
      // A tile is drawn half as large as a cell.
      this.#showProportions(width / (maze.moves ? 2 : 1), height / (maze.moves ? 2 : 1));
      this.#pad.forEach((button, heading) => {
        if (heading >= UPSTAIRS) button.hidden = !maze.levels;
        else button.hidden = heading % 2 === 1 && square && maze.moves !== 8;
      });
    } else {
      delete this.#status.dataset.tone;
      this.showName('Maze');
      this.viewport.tool = undefined;
      this.viewport.showScene(EMPTY_SCENE);
    }
  }

  /**
   * @param {Walk} walk
   * @param {[text: string, tone?: string]} comment
   * @param {Direction[]} open
   */
  showWalk(walk, [text, tone = 'plain'], open) {
    setText(this.#status, text);
    this.#status.dataset.tone = tone;
    setText(this.#steps, counted(walk.steps, 'step'));
    this.#pad.forEach((button, heading) =>
      button.setAttribute('aria-disabled', String(!open.includes(DIRECTIONS[heading]))));

    const keys = [...new Map(walk.locks.map((lock) => [lock.letter, lock])).values()];
    const held = keys.filter((lock) => walk.hasKeyTo(lock));
    const label = `Keys held: ${listed(held.map(({ letter }) => letter)) || 'none'}`;
    if (!keys.length || (this.#keys.firstChild && this.#keys.ariaLabel === label)) return;
    this.#keys.ariaLabel = label;
    this.#keys.replaceChildren(`Keys: ${held.length} of ${keys.length}`, ...keys.map((lock) => {
      const chip = element('b', { class: held.includes(lock) ? 'held' : '' },
        lock.letter.toLowerCase());
      chip.style.setProperty('--_key', lock.color);
      return chip;
    }));
  }

  /** @param {string} text What a screen reader reads when it comes to the canvas. */
  showDescription(text) {
    setText(this.#description, text);
  }

  /** @param {string} text What a screen reader is to say now. */
  say(text) {
    // The same words twice in a row would be no change, and would not be read.
    this.#spoken.textContent = this.#spoken.textContent === text ? `${text}\u00a0` : text;
  }

  /**
   * @param {string} text
   * @param {() => void} [retry]
   */
  showProblem(text, retry) {
    this.#problem.replaceChildren(element('p', {}, text));
    if (!retry) return;
    this.#problem.append(partButton('retry', 'Retry', () => {
      this.#problem.replaceChildren();
      this.viewport.canvas.focus({ preventScroll: true });
      retry();
    }));
  }

  #showHelp() {
    const { levels, moves, portals } = this.#game?.maze ?? {};
    const help = [
      HELP, levels && 'R goes upstairs, and F downstairs.',
      (moves === 8 || portals) && 'Q, E, Z and C go diagonally.',
    ];
    setText(this.#help, this.#root.dataset.mode === 'play' ? help.filter(Boolean).join(' ') : '');
  }

  #showBusy() {
    this.#root.classList.toggle('loading', this.#isLoading);
    const frame = /** @type {HTMLElement} */ (this.viewport.canvas.parentElement);
    if (this.#isLoading) frame.setAttribute('aria-busy', 'true');
    else frame.removeAttribute('aria-busy');
    frame.toggleAttribute('data-fetching', this.#busy > 0);
  }

  /**
   * @param {number} across In cells.
   * @param {number} down
   */
  #showProportions(across, down) {
    this.#root.style.setProperty('--_across', String(across));
    this.#root.style.setProperty('--_down', String(down));
  }

  #readColors() {
    const colors = Object.fromEntries(this.#swatches
      .map((swatch) => [swatch.className, getComputedStyle(swatch).color]));
    // A floor that is not opaque is left to the background, or each coat of it would darken it.
    return /^rgba|\//.test(colors.floor) ? { ...colors, floor: 'transparent' } : colors;
  }
}
