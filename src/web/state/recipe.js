/** Decides, from the address and the catalog, which request makes the maze. */

import { figure } from '../wording/counting.js';
import { fetchJson, Problem } from './api.js';
import { unpackFile } from './packing.js';

/** @import {Call, Catalog, Source, State} from '../types.js' */

/** Each kind of maze, with the value that turns it off. */
const KINDS = {
  outline: '', letters: '', levels: '1', wrap: '', weave: '0', inner: '0', unicursal: '',
  locks: '0', chunk: '',
};

/** What each control of Make holds if the address does not say. */
export const DEFAULTS = {
  ...KINDS, size: '12', braid: '0', bias: '50', density: '40', solvable: 'true', moves: '8',
  rooms: '', room_size: '', difficulty: '', start: '', goal: '',
};

/** @type {Record<string, State | undefined>} */
const GENERATOR_DEFAULTS = { cave: { density: '50', moves: '4' }, dungeon: { moves: '4' } };

/** Short enough to read out to a class. */
export const randomSeed = () => String(Math.floor(Math.random() * 900000) + 100000);

export const isNarrowScreen = () => innerWidth < 600;

/**
 * The size and the seed, with defaults for those that the address lacks. Once they are in the
 * address, its link gives the same maze on any screen.
 * @param {State} state
 * @returns {State}
 */
export function missingFrom(state) {
  const [w, h = w] = state.shape !== 'polar' && state.size
    ? state.size.split('x')
    : (isNarrowScreen() ? ['14', '14'] : ['30', '20']);
  return { w: state.w ?? w, h: state.h ?? h, seed: state.seed ?? randomSeed() };
}

/**
 * The changes that drop each end which is a point, and so may lie outside a maze of another size.
 * @param {State} state
 * @returns {State}
 */
export const withoutPoints = (state) => Object.fromEntries(['start', 'goal']
  .filter((end) => /\d/.test(state[end] ?? '')).map((end) => [end, '']));

/**
 * Respells a point that the user typed, such as "(0, 0)" or "3 4", as the service takes it.
 * @param {string} [text]
 */
export const tidyPoint = (text = '') =>
  (/^[([{\s]*\d+([\s,;]+\d+)+[)\]}\s]*$/.test(text) ? String(text.match(/\d+/g)) : text);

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
    const { algorithm = catalog.generators[0].name, shape = catalog.shapes[0].name } = state;
    this.catalog = catalog;
    /** The mask, as the address holds it. */
    this.packed = state.mask ?? '';
    // A name that the catalog lacks is sent all the same, for the service to explain.
    this.generator = catalog.generators
      .find((entry) => entry.name === algorithm || entry.aliases.includes(algorithm));
    this.shape = catalog.shapes.find((entry) => entry.name === shape);

    /** @type {State} Every control's value, whether it applies or not. */
    this.values = {
      ...DEFAULTS, ...GENERATOR_DEFAULTS[algorithm], ...state,
      shape, algorithm: this.generator?.name ?? algorithm,
    };
    /** The kinds that are turned on. */
    this.kinds = Object.entries(KINDS)
      .filter(([name, off]) => ![off, 'false'].includes(this.values[name]))
      .map(([name]) => name);
    /** The parameters that have an effect. Any other would draw a warning. */
    this.names = [
      'shape', 'algorithm', ...this.sides, 'seed',
      ...(this.generator?.parameters ?? []).filter((name) => name in this.values
        && !(name === 'braid' && this.kinds.includes('unicursal'))),
      ...(this.generator?.tiles ? ['moves'] : []), ...this.kinds, 'difficulty', 'start', 'goal',
    ];
  }

  /** The parameters that give the size. A silhouette keeps its proportions, so it has only one. */
  get sides() {
    if (this.shape?.rings) return ['size'];
    if (this.kinds.includes('letters')) return ['h'];
    return this.packed || this.kinds.includes('outline') ? ['w'] : ['w', 'h'];
  }

  /** @returns {State} */
  get parameters() {
    const query = Object.fromEntries(this.names.map((name) => [name, this.values[name]]));
    if (query.braid === '0') delete query.braid;
    // The service has no accented letters, so Zoë is sent as Zoe rather than refused.
    if (query.letters) query.letters = query.letters.normalize('NFD').replace(/\p{M}/gu, '');
    return { ...query, start: tidyPoint(query.start), goal: tidyPoint(query.goal) };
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

  /** @param {AbortSignal} signal */
  async checkDrawable(signal) {
    const [w, h, rings, levels] = ['w', 'h', 'size', 'levels']
      .map((name) => Number(this.values[name]));
    const [side, otherSide] = this.sides;
    let cells = this.shape?.rings ? Math.PI * rings ** 2 : w * h;
    if (!otherSide && !this.shape?.rings) {
      // A silhouette's proportions, and so its size, are known only to the service.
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
