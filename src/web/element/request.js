/** Turns an element's attributes into requests, and their answers into a maze to play. */

import { Board, graphQuery } from '../canvas/board.js';
import { figure } from '../wording/counting.js';
import { EndlessBoard } from './endless.js';

/** @import {Call, Maze, Message, State} from '../types.js' */
/** @import {MazeSource} from './element.js' */

/**
 * @typedef {object} Puzzle
 * @property {Maze} maze
 * @property {Board} board
 * @property {number | null} fewest The steps of the shortest way, if there is one.
 */

/** As in HTML, these are true if they are there with no value. */
const SWITCHES = ['unicursal', 'solvable', 'reveal', 'openings', 'stats'];
/** These apply to a maze that is read, as well as to one that is made. */
const RULES = [
  'start', 'goal', 'via', 'moves', 'corners', 'diagonal_cost', 'radius', 'solver', 'page', 'stats',
];
const FOR_MAKING = [
  'w', 'width', 'h', 'height', 'size', 'seed', 'algorithm', 'shape', 'age', 'difficulty', 'braid',
  'bias', 'density', 'solvable', 'rooms', 'room_size', 'outline', 'letters', 'reveal', 'levels',
  'wrap', 'weave', 'inner', 'unicursal', 'locks', 'chunk', 'corridor', 'openings',
];
const FOR_READING = ['input', 'wall', 'layer', 'costs'];

/** Only these are sent, since frameworks and extensions put attributes of their own on elements. */
export const PARAMETERS = [...FOR_MAKING, ...FOR_READING, ...RULES];

/** Width times height times levels. The graph of a larger maze would hold up the whole page. */
const MOST_PLACES = 600000;
/** A maze whose attributes ask for no more than this each way is fetched without measuring it. */
const SAFE_SIDE = 100;

/** @param {Message} problem */
const refusal = (problem) => Object.assign(new Error(problem.detail), { problem });

/**
 * @param {any} error
 * @returns {Message}
 */
export const problemOf = (error) =>
  error?.problem ?? { status: 0, code: 'unavailable', detail: error?.message ?? String(error) };

/**
 * As `fetch`, but any failure is a refusal.
 * @param {URL} url
 * @param {RequestInit} options
 */
export async function download(url, options) {
  const from = url.host || 'The file';
  const response = await fetch(url, options).catch(() => {
    throw new Error(`${from} did not answer. Check the connection.`);
  });
  if (response.ok) return response;
  const { status, headers } = response;
  // A proxy that refuses a request answers in HTML of its own.
  throw refusal(headers.get('Content-Type')?.includes('problem+json')
    ? await response.json()
    : { status, code: 'unavailable', detail: `${from} answered ${status} for ${url.pathname}.` });
}

/**
 * Tells the developer of a misspelt parameter, or of one that only the service's pictures take.
 * @param {HTMLElement} host
 * @param {string[]} known
 */
export function warnOfUnknownAttributes(host, known) {
  const usual = new Set([...known, 'class', 'is', 'exportparts']);
  for (const property in HTMLElement.prototype) usual.add(property.toLowerCase());
  for (const name of host.getAttributeNames()) {
    if (/^(?!item)[a-z][a-z_]*$/.test(name) && !usual.has(name)) {
      console.warn(`<mazed-maze>: the attribute ${name} has no effect.`);
    }
  }
}

/**
 * @param {HTMLElement} host
 * @param {string | undefined} ownMaze
 * @param {AbortSignal} signal
 * @returns {Promise<Call & {query: State}>}
 */
async function callFor(host, ownMaze, signal) {
  const src = host.getAttribute('src');
  const reads = Boolean(ownMaze || src);
  /** @type {State} */
  const query = {};
  for (const name of [...(reads ? FOR_READING : FOR_MAKING), ...RULES]) {
    const value = host.getAttribute(name);
    if (value || (value === '' && SWITCHES.includes(name))) query[name] = value || 'true';
  }
  const call = { route: reads ? 'solve' : 'maze', query };
  const file = reads ? src : host.getAttribute('mask');
  if (ownMaze || !file) return { ...call, body: ownMaze || undefined };
  const response = await download(new URL(file, host.baseURI), { signal });
  return { ...call, body: new Uint8Array(await response.arrayBuffer()) };
}

/** @param {Maze} maze Perhaps without its grid. */
function checkPlayable({ encoding, width, height, levels = 1 }) {
  if (encoding === 'pixels') {
    const detail = 'This picture has no grid of cells to walk through.';
    throw refusal({ status: 422, code: 'invalid_maze', detail });
  }
  if (width * height * levels > MOST_PLACES) {
    const detail = `This maze is too large to show. The limit is ${figure(MOST_PLACES)} cells.`;
    throw refusal({ status: 400, code: 'limit_exceeded', limit: MOST_PLACES, detail });
  }
}

/** @param {Call & {query: State}} call */
function mayBeTooLarge({ query: { w, width, h, height, size, levels, letters }, body }) {
  const sides = `${w} ${width} ${h} ${height} ${size}`.match(/\d+/g)?.map(Number) ?? [];
  const copies = Number(levels ?? 1) * (letters?.length ?? 1);
  return body !== undefined || Math.max(0, ...sides) * Math.sqrt(copies) > SAFE_SIDE;
}

/**
 * Most mazes take one request. One more measures a maze that may be too large, counts the fewest
 * steps if the solution was found for the least cost, or begins the endless maze.
 * @param {HTMLElement} host
 * @param {string | undefined} ownMaze
 * @param {MazeSource} source
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export async function loadPuzzle(host, ownMaze, source, signal) {
  const call = await callFor(host, ownMaze, signal);
  /** @type {(extra: State) => Promise<any>} */
  async function ask(extra) {
    const reply = await source({ ...call, query: { ...call.query, ...extra } }, signal);
    signal.throwIfAborted();
    // A seed that was left to chance must be the same in each later request.
    if (reply.query) call.query.seed ??= String(reply.seed);
    return reply;
  }

  let shape = call.query.shape?.trim().toLowerCase();
  if (mayBeTooLarge(call)) {
    const measured = await ask({ grid: 'false', solution: 'false' });
    checkPlayable(measured);
    shape = measured.shape;
  }
  const mayHaveTerrain = call.route === 'solve';
  /** @type {Maze} */
  let maze = await ask(graphQuery(shape, mayHaveTerrain));
  // The service may have chosen the shape itself.
  if (maze.shape !== 'square' && !maze.portals) maze = await ask(graphQuery(maze.shape));
  for (const { detail } of maze.notices ?? []) console.warn(`<mazed-maze>: ${detail}`);

  if (maze.chunk && maze.query) {
    const chunkAt = (/** @type {number[]} */ at) => ask({ chunk: String(at), solution: 'false' });
    return { maze, board: new EndlessBoard(await chunkAt(maze.chunk), chunkAt), fewest: null };
  }
  let { solution } = maze;
  const isFewest = solution?.shortest && !maze.costs && solution.cost === solution.steps;
  if (!isFewest && maze.outcome !== 'no_path') {
    ({ solution } = await ask({ solver: 'bfs', grid: 'false', path: 'false' }));
  }
  return { maze, board: new Board(maze), fewest: solution?.steps ?? null };
}
