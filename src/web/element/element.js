/**
 * <mazed-maze>: a maze to play or to look at, in any page. docs/element.md is its reference.
 *
 * The element does not know where mazes come from. It hands each request to a `MazeSource`, which
 * is given once, to `defineMazeElement`:
 *
 *     defineMazeElement(async ({ route, query, body }, signal) => theDocument);
 *
 * `embed.js` gives one that asks the service, and the npm package one that runs the engine as
 * WebAssembly. The page's Play tab sets the `source` property of its own element. Importing this
 * file defines nothing, and needs no DOM.
 *
 * This file has the attributes, the properties and the events. A change of any attribute leads,
 * once in a task, to `loadPuzzle`, whose signal the next change aborts. A `Game` then shows the
 * result in the `Parts`, which are the shadow tree.
 */

import { pressKey } from '../canvas/gestures.js';
import { Game } from './game.js';
import { Parts } from './parts.js';
import { loadPuzzle, PARAMETERS, problemOf, warnOfUnknownAttributes } from './request.js';

/** @import {Call, Maze, Message, Place} from '../types.js' */
/** @import {Direction} from './steering.js' */

/**
 * @callback MazeSource Answers one request as the service would.
 * @param {Call} call Its `route` is `maze` or `solve`, and its `query` has the parameters as text.
 *   Its `body`, if any, is a mask for the first and a maze for the second, as text or bytes.
 * @param {AbortSignal} signal Aborts when the answer is no longer wanted. It may be ignored.
 * @returns {Promise<any>} The JSON document, parsed. A refusal rejects with an error whose
 *   `problem` is the problem document.
 */

/**
 * @typedef {object} MazeEventDetails The `detail` of each event.
 * @property {{maze: Maze, shortest_steps: number | null}} mazed-ready
 * @property {{steps: number, point: Place}} mazed-move
 * @property {{steps: number, shortest_steps: number | null, path: Place[]}} mazed-finish
 * @property {Message} mazed-error
 */

/** @typedef {'play' | 'view' | 'solution'} Mode */

/** @type {Mode[]} */
const MODES = ['play', 'view', 'solution'];
/** These change how a maze is shown, and keep the maze and the walk. */
const SETTINGS = ['mode', 'controls', 'label', 'wall_color', 'floor_color', 'path_color'];

/** @type {MazeSource | undefined} */
let usualSource;

/** A server that renders pages may import this file. */
const BaseElement = globalThis.HTMLElement ?? Object;

export class MazeElement extends BaseElement {
  static observedAttributes = [...PARAMETERS, 'mask', 'src', ...SETTINGS];

  #parts = new Parts(this);
  /** @type {MazeSource | undefined} */
  #source;
  /** @type {string | undefined} The maze that was assigned, as the body of a request. */
  #body;
  /** @type {Game | undefined} */
  #game;
  /** @type {Place[] | undefined} A walk to take up once the maze has come. */
  #wantedPath;
  /** Whether the maze is still to be asked for. */
  #isStale = true;
  #isLoading = false;
  #requests = new AbortController();

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      if (event.target === this && this.#game) pressKey(this.#parts.viewport, event);
    });
  }

  connectedCallback() {
    // A script may have set these before the element was defined, which hides their setters.
    for (const name of ['mode', 'source', 'maze', 'path']) {
      const own = Object.getOwnPropertyDescriptor(this, name);
      if (own && Reflect.deleteProperty(this, name)) Reflect.set(this, name, own.value);
    }
    this.#showSettings();
    queueMicrotask(() => this.#load());
  }

  disconnectedCallback() {
    if (!this.#isLoading) return;
    this.#requests.abort();
    this.#isStale = true;
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (before === value) return;
    if (name === 'mode' && value && value.trim().toLowerCase() !== this.mode) {
      console.warn(`<mazed-maze>: the mode ${value} is none of ${MODES.join(', ')}.`);
    }
    if (SETTINGS.includes(name)) this.#showSettings();
    else this.reload();
  }

  /** @returns {Mode} */
  get mode() {
    const given = this.getAttribute('mode')?.trim().toLowerCase();
    // A misspelt mode must not give the solution away.
    return MODES.find((mode) => mode === given) ?? 'play';
  }

  set mode(mode) {
    this.setAttribute('mode', mode);
  }

  /** @returns {MazeSource | undefined} */
  get source() {
    return this.#source ?? usualSource;
  }

  set source(source) {
    this.#source = source;
    this.reload();
  }

  /** @returns {Maze | undefined} The document of the maze on show, as a graph. */
  get maze() {
    return this.#game?.maze;
  }

  /** @param {object | string | null | undefined} maze A document, or a maze as text. */
  set maze(maze) {
    const body = maze && typeof maze === 'object' ? JSON.stringify(maze) : maze ?? undefined;
    if (body === this.#body) return;
    this.#body = body;
    this.reload();
  }

  /** @returns {Place[]} The walk so far, from the start. */
  get path() {
    return this.#game?.path ?? [];
  }

  /** Takes up a walk, as far as it is legal. If a maze is on its way, it is a walk in that one. */
  set path(path) {
    const points = path ?? [];
    if (!Array.isArray(points) || !points.every(Array.isArray)) {
      throw new TypeError('A path is a list of points, such as [[0, 0], [1, 0]].');
    }
    if (this.#game && !this.#isStale && !this.#isLoading) this.#game.resume(points);
    else this.#wantedPath = points;
  }

  get steps() {
    return this.#game?.steps ?? 0;
  }

  /** @returns {Direction[]} Those in which `move` has a way to take. */
  get directions() {
    return this.#game?.directions ?? [];
  }

  /** @param {Direction} direction */
  move(direction) {
    this.#game?.move(direction);
  }

  undo() {
    this.#game?.goBackTo(this.steps - 1);
  }

  restart() {
    this.#game?.goBackTo(0);
  }

  /** Asks for the maze again. Without a seed, that gives a new one. */
  reload() {
    if (!this.#isStale) this.#wantedPath = undefined;
    this.#askAgain();
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#parts.viewport.canvas.focus(options);
  }

  #askAgain() {
    this.#isStale = true;
    this.#requests.abort();
    queueMicrotask(() => this.#load());
  }

  #showSettings() {
    this.#parts.showSettings(this.mode);
    this.#game?.show(this.mode);
  }

  async #load() {
    const { source } = this;
    if (!this.#isStale || !this.isConnected || !source) return;
    this.#requests = new AbortController();
    const { signal } = this.#requests;
    this.#isStale = false;
    this.#isLoading = true;
    this.#parts.showLoading();
    warnOfUnknownAttributes(this, MazeElement.observedAttributes);
    try {
      const puzzle = await loadPuzzle(this, this.#body, source, signal);
      const game = new Game(puzzle, this.#parts, {
        signal,
        fire: (type, detail) => this.#fire(type, detail),
        fail: (error, retry) => this.#fail(error, retry),
      });
      await game.prepare(() => this.#wantedPath);
      signal.throwIfAborted();
      this.#settle(game);
      game.show(this.mode);
      this.#fire('mazed-ready', { maze: puzzle.maze, shortest_steps: puzzle.fewest });
    } catch (error) {
      if (signal.aborted) return;
      this.#settle(undefined);
      this.#fail(error, () => this.#askAgain());
    }
  }

  /** @param {Game | undefined} game */
  #settle(game) {
    this.#isLoading = false;
    this.#game = game;
    this.#parts.reset(game);
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  #fail(error, retry) {
    const problem = problemOf(error);
    const isRefusal = [400, 413, 415, 422].includes(problem.status ?? 0);
    if (!this.#fire('mazed-error', problem)) return;
    this.#parts.showProblem(problem.detail, isRefusal ? undefined : retry);
  }

  /**
   * @template {keyof MazeEventDetails} T
   * @param {T} type
   * @param {MazeEventDetails[T]} detail
   */
  #fire(type, detail) {
    const cancelable = type === 'mazed-error';
    return this.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
  }
}

/**
 * Defines <mazed-maze>, unless it is defined already or there is no DOM.
 * @param {MazeSource} [source] Without one, each element waits for its own `source`.
 */
export function defineMazeElement(source) {
  if (!globalThis.customElements || customElements.get('mazed-maze')) return;
  usualSource = source;
  customElements.define('mazed-maze', MazeElement);
}
