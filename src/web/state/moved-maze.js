/**
 * A generated maze whose ends have been moved.
 *
 * The walls of a puzzle depend on its ends, so asking /maze for other ends would give another maze.
 * Instead the maze is made as before, and its document is posted to /solve with the new ends.
 */

import { fetchJson, urlOf } from './api.js';
import { tidyPoint } from './members.js';
import { Recipe } from './recipe.js';

/** @import {Call, Catalog, Maze, State} from '../types.js' */

export const NOT_MOVED = { moved_start: '', moved_goal: '' };

/** @type {{key: string, maze: Maze, text: string} | undefined} Kept for the next move. */
let lastMade;

class MovedMaze extends Recipe {
  #text;

  /**
   * @param {State} state
   * @param {Recipe} origin
   * @param {{maze: Maze, text: string}} made
   */
  constructor(state, origin, made) {
    super(state, origin.catalog);
    this.origin = origin;
    this.#text = made.text;
    const { algorithm, query, notices = [] } = made.maze;
    this.history = { algorithm, query, notices };
  }

  /** @param {State} [extra] */
  call(extra = {}) {
    const { moved_start: start, moved_goal: goal } = this.values;
    /** @type {State} */
    const query = { start: tidyPoint(start), goal: tidyPoint(goal), ...extra };
    // An age implies a look, and /solve takes no age.
    const look = new URLSearchParams(this.history.query).get('look');
    if (look && query.look === '') query.look = look;
    return /** @type {Call} */ ({ route: 'solve', query, body: this.#text });
  }

  /** `madeMazeOf` has already checked the maze that this one comes from. */
  async checkDrawable() {}
}

/**
 * @param {State} state
 * @param {Catalog} catalog
 * @param {AbortSignal} [signal]
 * @returns {Promise<Recipe>} The maze of Make, with any ends that were moved.
 */
export async function madeMazeOf(state, catalog, signal) {
  const origin = new Recipe(state, catalog);
  if (!state.moved_start && !state.moved_goal) return origin;
  const call = origin.call({ solution: 'false' });
  const key = `${urlOf(call)} ${origin.packed}`;
  if (lastMade?.key !== key) {
    await origin.checkDrawable(signal);
    const maze = await fetchJson(call, signal);
    lastMade = { key, maze, text: JSON.stringify(maze) };
  }
  return new MovedMaze(state, origin, lastMade);
}
