/** Fetches the maze that the address names, and keeps it so that changing tabs costs nothing. */

import { Board, graphQuery } from '../canvas/board.js';
import { fetchJson, urlOf } from './api.js';
import { hasOwnMaze, OwnMaze } from './own-maze.js';
import { Recipe } from './recipe.js';

/** @import {Catalog, Maze, Source, State} from '../types.js' */

/** @type {{key: string, board: Board, traces: Map<string, Maze>} | undefined} */
let kept;

/** @param {State} state */
export const isMine = (state) => state.mine === 'true' && hasOwnMaze(state);

/**
 * @param {State} state
 * @param {Catalog} catalog
 */
export const sourceOf = (state, catalog) => new (isMine(state) ? OwnMaze : Recipe)(state, catalog);

/**
 * The same for two sources only if they give the same maze.
 * @param {Source} source
 */
export const keyOf = (source) => `${urlOf(source.call())} ${source.packed}`;

/**
 * @param {Source} source
 * @param {AbortSignal} signal
 */
async function load(source, signal) {
  const key = keyOf(source);
  if (kept?.key !== key) {
    await source.checkDrawable(signal);
    const { shape } = await source.traits();
    const maze = await fetchJson(source.call({ ...graphQuery(shape), stats: 'true' }), signal);
    kept = { key, board: new Board(maze), traces: new Map() };
  }
  return kept;
}

/**
 * @param {Source} source
 * @param {AbortSignal} signal
 */
export const loadBoard = async (source, signal) => (await load(source, signal)).board;

/**
 * @param {Source} source
 * @param {string[]} solvers
 * @param {AbortSignal} signal
 * @returns {Promise<Maze[]>} For each solver, the maze with its trace and without its grid.
 */
export async function loadTraces(source, solvers, signal) {
  const entry = await load(source, signal);
  const mazes = await Promise.all(solvers.map((solver) => entry.traces.get(solver)
    ?? fetchJson(source.call({ solver, trace: 'true', grid: 'false' }), signal)));
  // Traces are large, so only those on show are kept.
  entry.traces = new Map(solvers.map((solver, index) => [solver, mazes[index]]));
  return mazes;
}
