/** Fetches the maze that the address names, and keeps it so that changing tabs costs nothing. */

import { Board, graphQuery } from '../canvas/board.js';
import { fetchJson, urlOf } from './api.js';
import { madeMazeOf } from './moved-maze.js';
import { hasOwnMaze, OwnMaze } from './own-maze.js';

/** @import {Catalog, Maze, Source, State} from '../types.js' */

/** @type {{key: string, board: Board, traces: Map<string, Maze>} | undefined} The last maze. */
let kept;

/** @param {State} state */
export const isMine = (state) => state.mine === 'true' && hasOwnMaze(state);

/**
 * @param {State} state
 * @param {Catalog} catalog
 * @param {AbortSignal} [signal]
 */
export const sourceOf = async (state, catalog, signal) =>
  (isMine(state) ? new OwnMaze(state, catalog) : madeMazeOf(state, catalog, signal));

/**
 * The same for two sources only if they give the same maze.
 * @param {Source} source
 */
export const keyOf = (source) =>
  [source, source.origin].map((each) => each && urlOf(each.call())).join(' ') + source.packed;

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
    if (source.history) {
      maze.algorithm = source.history.algorithm;
      maze.notices = [...source.history.notices, ...maze.notices ?? []];
    }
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
 * @param {string[]} solvers An empty name asks for the carving.
 * @param {AbortSignal} signal
 * @returns {Promise<Maze[]>} For each solver, the maze with its trace and without its grid.
 */
export async function loadTraces(source, solvers, signal) {
  const entry = await load(source, signal);
  const mazes = await Promise.all(solvers.map((solver) => {
    const asked = solver ? source : source.origin ?? source;
    return entry.traces.get(solver)
      ?? fetchJson(asked.call({ solver, trace: 'true', grid: 'false' }), signal);
  }));
  // Traces are large, so only those on show are kept.
  entry.traces = new Map(solvers.map((solver, index) => [solver, mazes[index]]));
  return mazes;
}
