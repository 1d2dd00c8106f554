/** One maze in an element: shows it in a mode, makes the moves, and reports each. */

import { mazeScene } from '../canvas/maze-scene.js';
import { commentOn, nameOf, placeOf, solutionOf, surroundingsOf } from './commentary.js';
import { EndlessBoard } from './endless.js';
import { DIRECTIONS, waysTowards } from './steering.js';
import { walkScene } from './walk-scene.js';
import { walkTool } from './walk-tool.js';
import { Walk } from './walk.js';

/** @import {Place, Point} from '../types.js' */
/** @import {MazeEventDetails, Mode} from './element.js' */
/** @import {Parts} from './parts.js' */
/** @import {Puzzle} from './request.js' */
/** @import {Direction} from './steering.js' */

/**
 * @typedef {object} Owner
 * @property {AbortSignal} signal Aborts when another maze is asked for.
 * @property {<T extends keyof MazeEventDetails>(type: T, detail: MazeEventDetails[T]) => void} fire
 * @property {(error: unknown, retry: () => void) => void} fail
 */

/** In pixels to a cell. A maze with finer cells than these opens zoomed in, to the last size. */
const [TOO_FINE, TOO_FINE_FOR_FINGERS, COMFORTABLE] = [10, 14, 28];

export class Game {
  /** Whether the last move was made by key, so that forks should show their keys. */
  showsKeys = false;
  /** @type {Point[][] | undefined} */
  #trail;
  /** @type {Mode | undefined} */
  #mode;
  /** Whether the view has yet to be set for the mode. That has to wait until it has a size. */
  #needsFraming = false;
  #fewest;
  #parts;
  #owner;
  #tool;

  /**
   * @param {Puzzle} puzzle
   * @param {Parts} parts
   * @param {Owner} owner
   */
  constructor({ maze, board, fewest }, parts, owner) {
    this.maze = maze;
    this.board = board;
    this.walk = new Walk(board);
    this.#fewest = fewest;
    this.#parts = parts;
    this.#owner = owner;
    this.#tool = walkTool(this, parts.viewport);
  }

  get steps() {
    return this.walk.steps;
  }

  get path() {
    return this.walk.cells.map((cell) => this.#pointOf(cell));
  }

  get trail() {
    this.#trail ??= this.board.strokesAlong(this.walk.cells);
    return this.#trail;
  }

  get directions() {
    const { ways, arrived } = this.walk;
    if (arrived || this.#mode !== 'play') return [];
    return DIRECTIONS.filter((_, heading) => waysTowards(ways, heading, this.board.square).length);
  }

  /** @param {() => Place[] | undefined} wanted The walk to begin with. It may change meanwhile. */
  async prepare(wanted) {
    if (this.board instanceof EndlessBoard) await this.board.cover(wanted() ?? []);
    this.walk.retrace(wanted() ?? []);
  }

  /** @param {Place[]} path */
  async resume(path) {
    if (this.board instanceof EndlessBoard) await this.#await(this.board.cover(path));
    if (this.#owner.signal.aborted) return;
    this.walk.retrace(path);
    this.#update(true);
  }

  /** @param {Mode} mode */
  show(mode) {
    const { viewport } = this.#parts;
    this.#needsFraming ||= mode !== this.#mode;
    this.#mode = mode;
    this.#parts.showName(nameOf(this.board));
    viewport.tool = mode === 'play' ? this.#tool : undefined;
    this.#showScene();
    this.#update(false);
  }

  /**
   * @param {Direction} direction
   * @param {boolean} [hasDiagonals] False for the arrow keys.
   */
  move(direction, hasDiagonals = true) {
    const heading = DIRECTIONS.indexOf(direction);
    if (heading < 0) throw new RangeError(`A direction is one of: ${DIRECTIONS.join(', ')}.`);
    this.act(() => this.walk.step(heading, hasDiagonals), { blocked: `No way ${direction}.` });
  }

  /** @param {number} steps */
  goBackTo(steps) {
    this.act(() => this.walk.goBackTo(steps));
  }

  tellPlace() {
    this.#parts.say(`${placeOf(this.walk)} ${surroundingsOf(this.walk)}`);
  }

  /**
   * Makes a change to the walk, and then shows, says and fires what came of it.
   * @param {() => void} change
   * @param {{follows?: boolean, blocked?: string}} [options] Whether the view follows at once, and
   *   what to say if nothing came of it.
   */
  act(change, { follows = true, blocked = '' } = {}) {
    const { walk } = this;
    const { signal, fire } = this.#owner;
    if (this.#mode !== 'play' || signal.aborted) return;
    const before = walk.steps;
    const { lockedDoor } = walk;
    change();
    const { steps, arrived } = walk;
    const [comment] = this.#update(follows, steps !== before);
    if (steps !== before) {
      this.#parts.say(arrived ? comment : surroundingsOf(walk));
    } else if (blocked || walk.lockedDoor !== lockedDoor) {
      const isExplained = arrived || walk.lockedDoor || walk.choices.length;
      this.#parts.say(isExplained ? comment : `${blocked} ${surroundingsOf(walk)}`);
    }
    if (steps === before) return;

    // All is worked out before any listener runs, since one may move on or ask for another maze.
    const first = Math.min(steps, before + 1);
    const moves = walk.cells.slice(first)
      .map((cell, index) => ({ steps: first + index, point: this.#pointOf(cell) }));
    const finish = arrived && steps && { steps, shortest_steps: this.#fewest, path: this.path };
    for (const move of moves) fire('mazed-move', move);
    if (finish) fire('mazed-finish', finish);
  }

  /** Called before each frame. */
  frame() {
    const { view } = this.#parts.viewport;
    if (!this.#needsFraming) return;
    this.#needsFraming = false;
    view.fit();
    // A wall takes a whole tile, so two tiles are as much as one cell.
    const pitch = view.scale * (this.maze.moves ? 2 : 1);
    const least = matchMedia('(pointer: coarse)').matches ? TOO_FINE_FOR_FINGERS : TOO_FINE;
    if (this.#mode === 'play' && pitch < least) view.zoomBy(COMFORTABLE / pitch);
    view.follow(this.walk.center, 0.5);
  }

  /** Called after each frame. */
  drawn() {
    const { board } = this;
    if (this.#owner.signal.aborted) return;
    this.#tool.scroll();
    if (!(board instanceof EndlessBoard)) return;
    for (const arrival of board.explore(this.#parts.viewport.view)) this.#await(arrival);
  }

  /** @param {number} cell */
  #pointOf(cell) {
    return /** @type {Place} */ ([...this.board.maze.cells[cell]]);
  }

  /** @param {Promise<void>} chunks Of the endless maze. */
  async #await(chunks) {
    const { signal, fail } = this.#owner;
    const { viewport } = this.#parts;
    try {
      await this.#parts.whileBusy(chunks);
      if (signal.aborted) return;
      this.#showScene();
      this.#update(false);
    } catch (error) {
      if (signal.aborted) return;
      fail(error, () => {
        /** @type {EndlessBoard} */ (this.board).forgetFailures();
        viewport.redraw();
      });
    }
  }

  #showScene() {
    const { viewport } = this.#parts;
    viewport.showScene(this.#mode === 'play'
      ? walkScene(this, viewport.view)
      : mazeScene(this.board, this.#mode === 'solution'));
  }

  /**
   * @param {boolean} follows Whether to bring the walker into view.
   * @param {boolean} [hasMoved]
   */
  #update(follows, hasMoved = true) {
    const { walk } = this;
    const parts = this.#parts;
    const comment = commentOn(walk, this.#fewest);
    if (hasMoved) this.#trail = undefined;
    parts.showWalk(walk, comment, this.directions);
    if (this.#mode === 'play') parts.showDescription(`${placeOf(walk)} ${surroundingsOf(walk)}`);
    else parts.showDescription(this.#mode === 'solution' ? solutionOf(this.board) : '');
    if (follows && this.#mode === 'play') parts.viewport.view.follow(walk.center);
    parts.viewport.redraw();
    return comment;
  }
}
