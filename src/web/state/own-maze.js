/** Decides, from the address, which request solves the user's own maze. */

import { blankDrawing, isDrawing, DrawnGrid } from '../canvas/drawn-grid.js';
import { wasLeftOut } from './address.js';
import { fetchJson, Problem, urlOf } from './api.js';
import { isNarrowScreen } from './first-maze.js';
import { cleared, tidyPoint } from './members.js';
import { leftOutProblem, pictureTypeOf, unpackFile } from './packing.js';
import { mostCellsDrawn } from './recipe.js';

/** @import {Call, Catalog, Maze, Source, State} from '../types.js' */

/** Keeps these parameters apart, in the address, from those of the generated maze. */
export const PREFIX = 'my_';
const ENDS = ['start', 'goal', 'start_pixel', 'goal_pixel'];
/** These describe one maze, so they are cleared when another is loaded. */
const MAZE_SETTINGS = [...ENDS, 'open_pixel', 'wall', 'input', 'costs', 'page', 'layer'];
const RULES = ['moves', 'corners', 'diagonal_cost', 'solver'];

/** @param {string[]} names */
const prefixed = (names) => names.map((name) => PREFIX + name);

export const OWN_CONTROLS = prefixed([...RULES, ...MAZE_SETTINGS]);
export const OWN_MEMBERS = ['source', 'text', 'file', 'file_name', 'drawing', ...OWN_CONTROLS];

export const NO_ENDS = cleared(prefixed(ENDS));
export const FRESH_SETTINGS = cleared(prefixed(MAZE_SETTINGS));
/** The rules outlast a change of maze, but are not shared between a drawing and any other. */
export const FRESH_RULES = cleared(prefixed(RULES));

export const EXAMPLE = `###############
#S..#.....#...#
###.#.###.#.#.#
#...#...#...#.#
#.#####.#####.#
#.......#...#.#
#.#######.#.#.#
#.........#..G#
###############`;

const BLANK = isNarrowScreen() ? blankDrawing(12, 12) : blankDrawing(24, 16);

/** @type {{url: string, packed: string, maze: Maze} | undefined} Kept, as photos are slow. */
let lastAnswer;

/** @param {State} state */
export const hasOwnMaze = ({ source, drawing, file, file_name: fileName, text }) =>
  Boolean(source === 'drawing' ? drawing : file ?? fileName ?? text?.trim());

/**
 * The changes that clear the settings of the last maze, when another text or file is brought.
 * @param {State} state
 * @returns {State}
 */
export function wayForAnother({ source, file, file_name: fileName, text }) {
  if (source === 'drawing') return { ...FRESH_SETTINGS, ...FRESH_RULES, source: '' };
  // If a link's maze was too large for it, this is that maze, and the link's settings are for it.
  const isAwaited = wasLeftOut(file ?? text) || Boolean(fileName && !file);
  return isAwaited ? {} : FRESH_SETTINGS;
}

/**
 * A query spells # as %23, and people who have read the API's documents do so here too.
 * @param {string} [wall]
 */
const unescaped = (wall = '') =>
  wall.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));

/** @implements {Source} */
export class OwnMaze {
  #state;
  #catalog;
  /** @type {Call['body']} */
  #body;

  /**
   * @param {State} state
   * @param {Catalog} catalog
   */
  constructor(state, catalog) {
    this.#state = state;
    this.#catalog = catalog;
    this.drawn = state.source === 'drawing';
    this.isFile = !this.drawn && Boolean(state.file ?? state.file_name);
    if (this.drawn) this.packed = isDrawing(state.drawing) ? state.drawing : BLANK;
    else if (this.isFile) this.packed = state.file ?? '';
    else this.packed = hasOwnMaze(state) ? state.text : EXAMPLE;
    this.fileName = (this.isFile && state.file_name) || (this.drawn ? 'maze.json' : 'maze.txt');
    this.page = state.my_page;
  }

  get isPicture() {
    return this.isFile && Boolean(pictureTypeOf(this.packed));
  }

  get isPdf() {
    return this.isFile && pictureTypeOf(this.packed) === 'pdf';
  }

  /** Whether the address has only the file's name or a placeholder, and not its content. */
  get isMissing() {
    return !this.packed || wasLeftOut(this.packed);
  }

  /** What the user typed in Wall. */
  get wall() {
    return unescaped(this.#state.my_wall);
  }

  get body() {
    if (this.isMissing) throw leftOutProblem('maze');
    if (this.drawn) return JSON.stringify(new DrawnGrid(this.packed));
    this.#body ??= this.isFile ? unpackFile(this.packed, 'file') : this.packed;
    return this.#body;
  }

  /** @param {State} [extra] */
  call(extra = {}) {
    const unused = this.#state.my_moves === '8' ? [] : ['corners', 'diagonal_cost'];
    const names = [...RULES, ...(this.drawn ? [] : MAZE_SETTINGS)]
      .filter((name) => !unused.includes(name));
    const query = Object.fromEntries(names.map((name) =>
      [name, name === 'wall' ? this.wall : tidyPoint(this.#state[PREFIX + name])]));
    return /** @type {Call} */ ({ route: 'solve', query: { ...query, ...extra }, body: this.body });
  }

  /**
   * A small file can hold a huge maze, so the answer comes without its grid.
   * @param {AbortSignal} [signal]
   * @returns {Promise<Maze>}
   */
  async solve(signal) {
    const call = this.call({ grid: 'false' });
    const url = urlOf(call);
    if (lastAnswer?.url !== url || lastAnswer.packed !== this.packed) {
      lastAnswer = { url, packed: this.packed, maze: await fetchJson(call, signal) };
    }
    if ('results' in lastAnswer.maze) {
      throw new Problem({ detail: 'This page shows one path at a time. Take out "queries".' }, 422);
    }
    return lastAnswer.maze;
  }

  async traits() {
    const maze = await this.solve();
    const kinds = ['levels', 'wrap'].filter((name) => name in maze);
    return { shape: maze.shape, tiles: 'moves' in maze, kinds, pictured: 'picture' in maze };
  }

  /** @param {Maze} maze */
  isTooLarge({ width, height, levels = 1 }) {
    return width * height * levels > 2 * mostCellsDrawn(this.#catalog);
  }

  /** @param {AbortSignal} signal */
  async checkDrawable(signal) {
    const maze = await this.solve(signal);
    if (maze.encoding === 'pixels') {
      throw new Problem({ detail: 'Your picture has no grid of cells to step through.' });
    }
    if (this.isTooLarge(maze)) throw new Problem({ detail: 'Your maze is too large to draw.' });
  }
}
