/** Decides, from the address and the catalog, which request makes the maze. */

import { figure } from '../wording/counting.js';
import { AGES, chunkSideFor, letterHeightFor, tilesAcrossFor } from './ages.js';
import { fetchJson, Problem } from './api.js';
import { tidyPoint } from './members.js';
import { rowsOf } from './name-rows.js';
import { unpackFile } from './packing.js';

/** @import {Call, Catalog, Source, State} from '../types.js' */

/** Each kind of maze, with the value that turns it off. */
export const KINDS = {
  outline: '', letters: '', levels: '1', wrap: '', weave: '0', inner: '0', unicursal: '',
  locks: '0', chunk: '', reveal: '',
};

/** What each control of Make holds if the address does not say. */
const DEFAULTS = {
  ...KINDS, size: '12', braid: '0', bias: '50', density: '40', solvable: 'true', moves: '8',
  rooms: '', room_size: '', corridor_width: '', difficulty: '', start: '', goal: '',
};

/** Every member of the address that decides the maze, but for its seed. */
export const MAZE_MEMBERS = [
  'age', 'shape', 'algorithm', 'w', 'h', 'mask', ...Object.keys(DEFAULTS),
];

/**
 * The address's name for a parameter of the maze. There, `corridor` is an option of a map in
 * Print & export, which must not change a dungeon.
 * @param {string} [parameter]
 */
export const memberFor = (parameter = '') =>
  (parameter === 'corridor' ? 'corridor_width' : parameter);

/** @type {Record<string, State | undefined>} */
const GENERATOR_DEFAULTS = { cave: { density: '50', moves: '4' }, dungeon: { moves: '4' } };

/** @param {Catalog} catalog */
export const mostCellsDrawn = (catalog) => catalog.limits.max_trace_cells;

/**
 * A maze that the service generates from the choices of Make.
 * @implements {Source}
 */
export class Recipe {
  /**
   * @param {State} state
   * @param {Catalog} catalog
   */
  constructor(state, catalog) {
    /** @type {State} */
    const chosen = { ...DEFAULTS, ...state };
    const hasFigure = Boolean(state.outline || state.letters || state.mask);
    /** The kinds that are turned on. */
    this.kinds = Object.entries(KINDS)
      .filter(([name, off]) => ![off, 'false'].includes(chosen[name]))
      .map(([name]) => name).filter((name) => name !== 'reveal' || hasFigure);
    const canBePuzzle = !this.kinds.includes('chunk') && !this.kinds.includes('unicursal');
    const {
      age = '', shape = catalog.shapes[0].name,
      algorithm = age && canBePuzzle ? 'puzzle' : catalog.generators[0].name,
    } = state;
    /** Whether the age has chosen the algorithm, which then gives way to any other choice. */
    this.isAlgorithmImplied = Boolean(age) && !state.algorithm;
    this.catalog = catalog;
    /** The mask, as the address holds it. */
    this.packed = state.mask ?? '';
    // A name that the catalog lacks is sent all the same, for the service to explain.
    this.generator = catalog.generators
      .find((entry) => entry.name === algorithm || entry.aliases.includes(algorithm));
    this.shape = catalog.shapes.find((entry) => entry.name === shape);

    /** @type {State} Every control's value, whether it applies or not. */
    this.values = {
      ...DEFAULTS, ...GENERATOR_DEFAULTS[algorithm], ...(age && { w: '', h: '', size: '' }),
      ...state, age, shape, algorithm: this.generator?.name ?? algorithm,
    };
    const takesLoops = !this.kinds.includes('unicursal') && !this.kinds.includes('reveal');
    /** The parameters that have an effect. Any other would draw a warning. */
    this.names = [
      ...(AGES.includes(age) && this.#isLevel ? [] : ['age']),
      'shape', 'algorithm', ...this.sides, 'seed',
      ...(this.generator?.parameters ?? []).map(memberFor)
        .filter((name) => name in this.values && (name !== 'braid' || takesLoops)),
      ...(this.generator?.tiles ? ['moves'] : []), ...this.kinds, 'difficulty', 'start', 'goal',
    ];
  }

  /** Whether it is a level for a game, of whose size the service's ages say nothing. */
  get #isLevel() {
    return Boolean(this.generator?.tiles) || this.kinds.includes('chunk');
  }

  /** Whether a size is stated, and not left to the age. */
  get isSized() {
    return this.sides.some((side) => this.values[side]);
  }

  /** Whether `difficulty` means wrong turns. Otherwise it picks a shorter or a longer maze. */
  get misleads() {
    return this.values.algorithm === 'puzzle' || this.kinds.includes('reveal');
  }

  /** Whether asking for other ends may give other walls, doors or keys. */
  get dependsOnEnds() {
    const { age, difficulty } = this.parameters;
    const hasLevelRules = Boolean(this.generator?.tiles) || this.kinds.includes('locks');
    return this.misleads || Boolean(age || difficulty) || hasLevelRules;
  }

  /** The parameters that give the size. A silhouette keeps its proportions, so it has only one. */
  get sides() {
    if (this.shape?.rings) return ['size'];
    if (this.kinds.includes('letters')) return ['h'];
    return this.packed || this.kinds.includes('outline') ? ['w'] : ['w', 'h'];
  }

  /** @returns {State} */
  get parameters() {
    const { corridor_width: corridor, ...query } =
      Object.fromEntries(this.names.map((name) => [name, this.values[name]]));
    if (corridor) query.corridor = corridor;
    if (query.braid === '0') delete query.braid;
    if (query.letters) query.letters = this.#letters;
    for (const side of this.sides) query[side] ||= this.#sideForAge;
    return { ...query, start: tidyPoint(query.start), goal: tidyPoint(query.goal) };
  }

  /** Without an age it is one row, and Zoë is Zoe, because links from 1.1.0 depend on that. */
  get #letters() {
    const { age, letters } = this.values;
    return age ? rowsOf(letters).join('\n') : letters.normalize('NFD').replace(/\p{M}/gu, '');
  }

  /** The size that the page gives for the age. It is empty where the service chooses one. */
  get #sideForAge() {
    const { age, shape, letters } = this.values;
    if (!AGES.includes(age)) return '';
    if (this.#isLevel) return String((this.generator?.tiles ? tilesAcrossFor : chunkSideFor)(age));
    const rows = shape === 'organic' ? rowsOf(letters).length : 0;
    return rows ? String(rows * letterHeightFor(age)) : '';
  }

  get body() {
    return this.packed ? unpackFile(this.packed, 'mask') : undefined;
  }

  /** @param {State} [extra] */
  call(extra = {}) {
    return /** @type {Call} */ (
      { route: 'maze', query: { ...this.parameters, ...extra }, body: this.body });
  }

  async traits() {
    const { shape } = this.values;
    return { shape, tiles: Boolean(this.generator?.tiles), kinds: this.kinds, pictured: false };
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Promise<{width: number, height: number}>}
   */
  measure(signal) {
    return fetchJson(this.call({ grid: 'false', solution: 'false' }), signal);
  }

  /** @param {AbortSignal} [signal] */
  async checkDrawable(signal) {
    if (!this.isSized) return;
    const [w, h, rings, levels] = ['w', 'h', 'size', 'levels']
      .map((name) => Number(this.values[name]));
    const [side, otherSide] = this.sides;
    let cells = this.shape?.rings ? Math.PI * rings ** 2 : w * h;
    if (!(otherSide && w && h) && !this.shape?.rings) {
      // A side that follows a silhouette or an age is known only to the service.
      const maze = await this.measure(signal);
      cells = maze.width * maze.height;
    }
    const limit = mostCellsDrawn(this.catalog);
    if (cells * levels > limit) {
      const detail = `This page draws up to ${figure(limit)} cells. Choose a smaller maze.`;
      throw new Problem({ detail, parameter: otherSide && h > w ? otherSide : side });
    }
  }
}
