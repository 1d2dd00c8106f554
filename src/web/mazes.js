/** Fetches generated mazes, and keeps the last one so that changing tabs costs nothing. */

import { fetchJson, urlOf } from './api.js';
import { Board } from './board.js';

/** @import {Recipe} from './recipe.js' */
/** @import {Maze} from './types.js' */

/** @type {{key: string, board: Board, traces: Map<string, Maze>} | undefined} */
let kept;

/**
 * @param {Recipe} recipe
 * @param {AbortSignal} signal
 */
async function load(recipe, signal) {
  recipe.checkDrawable();
  const call = recipe.call({ encoding: 'graph', stats: 'true' });
  const key = `${urlOf(call)} ${recipe.mask}`;
  if (kept?.key !== key) {
    // A mask's proportions, and so its size, are known only to the service.
    if (recipe.masked) {
      recipe.checkSize(await fetchJson(recipe.call({ grid: 'false', solution: 'false' }), signal));
    }
    kept = { key, board: new Board(await fetchJson(call, signal)), traces: new Map() };
  }
  return kept;
}

/**
 * @param {Recipe} recipe
 * @param {AbortSignal} signal
 */
export const loadBoard = async (recipe, signal) => (await load(recipe, signal)).board;

/**
 * @param {Recipe} recipe
 * @param {string[]} solvers
 * @param {AbortSignal} signal
 * @returns {Promise<Maze[]>} For each solver, the maze with its trace and without its grid.
 */
export async function loadTraces(recipe, solvers, signal) {
  const entry = await load(recipe, signal);
  const mazes = await Promise.all(solvers.map((solver) => entry.traces.get(solver)
    ?? fetchJson(recipe.call({ solver, trace: 'true', grid: 'false' }), signal)));
  // Traces are large, so only those on show are kept.
  entry.traces = new Map(solvers.map((solver, index) => [solver, mazes[index]]));
  return mazes;
}
