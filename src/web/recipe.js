/** Decides, from the address and the catalog, which request makes the maze. */

import { Problem } from './api.js';
import { unpackFile } from './files.js';
import { figure } from './words.js';

/** @import {Call, Catalog, State} from './types.js' */

/** Short enough to read out to a class. */
export const randomSeed = () => String(Math.floor(Math.random() * 900000) + 100000);

/**
 * What an address must gain to name the same maze on any screen, on any day.
 * @param {State} state
 * @returns {State}
 */
export function missingFrom(state) {
  const [w, h = w] = state.shape !== 'polar' && state.size
    ? state.size.split('x')
    : (innerWidth < 600 ? ['14', '14'] : ['30', '20']);
  return { w: state.w ?? w, h: state.h ?? h, seed: state.seed ?? randomSeed() };
}

export class Recipe {
  /**
   * @param {State} state
   * @param {Catalog} catalog
   */
  constructor(state, catalog) {
    const { algorithm = catalog.generators[0].name, shape = catalog.shapes[0].name } = state;
    this.catalog = catalog;
    this.mask = state.mask;
    /** By a file or by an outline. Either keeps its proportions, so only the width is sent. */
    this.masked = Boolean(state.mask || state.outline);
    // A name that the catalog lacks is sent all the same, for the service to explain.
    this.generator = catalog.generators
      .find((entry) => entry.name === algorithm || entry.aliases.includes(algorithm));
    this.shape = catalog.shapes.find((entry) => entry.name === shape);

    /** @type {State} Every control's value, whether it applies or not. */
    this.values = {
      size: '12', braid: '0', bias: '50', density: '40', solvable: 'true', moves: '8',
      difficulty: '', outline: '', start: '', goal: '',
      ...state, shape, algorithm: this.generator?.name ?? algorithm,
    };

    const sizes = this.masked ? ['w'] : ['w', 'h'];
    /** The parameters that have an effect. Any other would draw a warning. */
    this.names = [
      'shape', 'algorithm', ...(this.shape?.rings ? ['size'] : sizes), 'seed',
      ...(this.generator?.parameters ?? []).filter((name) => name in this.values),
      ...(this.generator?.tiles ? ['moves'] : []),
      ...(this.masked && !this.mask ? ['outline'] : []), 'difficulty', 'start', 'goal',
    ];
  }

  /**
   * @param {State} [extra]
   * @returns {Call}
   */
  call(extra = {}) {
    const query = Object.fromEntries(this.names.map((name) => [name, this.values[name]]));
    if (query.braid === '0') delete query.braid;
    const body = this.mask ? unpackFile(this.mask) : undefined;
    return { route: 'maze', query: { ...query, ...extra }, body };
  }

  /** The service makes far larger mazes than a browser can hold as a graph. */
  checkDrawable() {
    const [w, h, rings] = ['w', 'h', 'size'].map((name) => Number(this.values[name]));
    if (this.shape?.rings) this.#checkCells(Math.PI * rings ** 2, 'size');
    else if (!this.masked) this.#checkCells(w * h, h > w ? 'h' : 'w');
  }

  /** @param {{width: number, height: number}} maze */
  checkSize({ width, height }) {
    this.#checkCells(width * height, 'w');
  }

  /**
   * @param {number} cells
   * @param {string} parameter
   */
  #checkCells(cells, parameter) {
    const limit = mostCellsDrawn(this.catalog);
    const detail = `This page draws up to ${figure(limit)} cells. Call the API for a larger maze.`;
    if (cells > limit) throw new Problem({ detail, parameter });
  }
}

/** @param {Catalog} catalog */
export const mostCellsDrawn = (catalog) => catalog.limits.max_trace_cells;
