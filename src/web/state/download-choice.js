/** Decides, from the address, which file is downloaded or printed. */

import { listed } from '../wording/counting.js';
import { labelOf, titleOf } from '../wording/words.js';
import { PLANNED, planOf } from './book-plan.js';
import { stemOf, tagOf, wordsOf } from './file-names.js';
import { Recipe } from './recipe.js';

/** @import {OwnMaze} from './own-maze.js' */
/** @import {Call, Catalog, State, Traits} from '../types.js' */

const PICTURE = [
  'heatmap', 'title', 'look', 'ink', 'markers', 'start_label', 'goal_label', 'font', 'start_art',
  'goal_art',
];
const PAGE = [...PICTURE, 'paper', 'margin', 'caption', 'orientation'];
const COVER = ['blurb', 'cover_art', 'path_color', 'thickness'];
const MAP = ['with_solution', 'corridor', 'openings'];
/** These are in millimetres. */
const CUT = ['cell', 'wall_width'];
const SOLID = [...CUT, 'wall_height', 'base'];

/** @type {Record<string, string[]>} The formats on offer, and the options that each takes. */
export const FORMATS = {
  pdf: ['with_solution', ...PAGE],
  book: [
    'answers', ...PAGE, 'per_page', 'answers_per_page', 'gutter', 'first', 'unique', 'subtitle',
    'author', 'copyright', 'instructions', 'fill', 'blank_backs', 'press', 'bleed', 'part',
    ...COVER,
  ],
  png: ['with_solution', ...PICTURE],
  svg: ['with_solution', ...PICTURE, 'outlines', ...CUT],
  embed: [],
  text: ['with_solution', 'style'],
  json: ['with_solution', 'encoding'],
  tiled: MAP,
  tmx: MAP,
  stl: SOLID,
  glb: SOLID,
  dxf: CUT,
};

export const OPTIONS = [...new Set(Object.values(FORMATS).flat())];

/** @type {Record<string, string | undefined>} */
const ENDINGS = { text: 'txt', tiled: 'tmj', book: 'pdf' };

/** @type {State} An option that is not listed starts empty, which leaves it to the service. */
const DEFAULTS = {
  format: 'pdf', paper: 'a4', style: 'hash', per_page: '2', answers: 'true', cell: '10',
  wall_width: '2', wall_height: '8', base: '2',
};

/** The format and the options that are chosen, with the request and the file name they give. */
export class DownloadChoice {
  #state;
  #catalog;

  /**
   * A value that this maze rules out is replaced by the default.
   * @param {State} state
   * @param {Recipe | OwnMaze} source
   * @param {Traits} traits
   * @param {Catalog} catalog
   */
  constructor(state, source, traits, catalog) {
    this.#state = state;
    this.source = source;
    this.traits = traits;
    this.#catalog = catalog;
    const isMade = source instanceof Recipe;
    /** @type {State} */
    const defaults = {
      ...DEFAULTS,
      ...(!isMade && { format: 'png' }),
      // An age sizes a maze for a whole page.
      ...(state.age && { per_page: '1' }),
      // Links from 1.0.0 have `solution` in place of this.
      with_solution: state.solution ?? String(!isMade),
    };
    /** @type {State} */
    this.values = Object.fromEntries(['format', ...OPTIONS].map((name) => {
      const value = state[name];
      return [name, value && this.allows(name, value) ? value : defaults[name] ?? ''];
    }));
    this.format = this.values.format;
    this.options = FORMATS[this.format].filter((name) => this.#hasEffect(name));
  }

  get fileName() {
    const { source, format, options, values } = this;
    const solved = options.includes('with_solution') && values.with_solution === 'true' && 'solved';
    let words;
    if (!(source instanceof Recipe)) words = [source.fileName.replace(/\.\w+$/, ''), solved];
    else if (format !== 'book') words = ['maze', ...wordsOf(source), solved];
    else words = ['maze-book', values.title, values.part === 'cover' && 'cover'];
    return `${stemOf([...words, tagOf(this.call())])}.${ENDINGS[format] ?? format}`;
  }

  /** Whether the file is the user's picture with the route drawn on it. */
  get isOverlay() {
    return this.traits.pictured && FORMATS[this.format].includes('look');
  }

  /** Whether the file has the walls at their real size, to be built or cut. */
  get isToScale() {
    if (this.format === 'svg') return this.values.outlines === 'true';
    return FORMATS[this.format].includes('cell');
  }

  /**
   * @param {string} format
   * @returns {string | undefined} Why this maze cannot be written in that format, if it cannot.
   */
  objectionTo(format) {
    const { shape, kinds } = this.traits;
    if (format === 'book') {
      return this.source instanceof Recipe ? undefined : 'only for mazes made here';
    }
    if (format === 'embed') return this.traits.pictured ? 'not for a picture' : undefined;
    if (!shape && ['stl', 'glb', 'dxf'].includes(format)) return 'only for a maze with a grid';
    const shapes = this.#catalog.formats.find(({ name }) => name === format)?.shapes ?? [];
    const showsAnyShape = shapes.length === this.#catalog.shapes.length;
    if (!showsAnyShape && !shapes.includes(shape ?? '')) {
      return `only for ${listed(shapes.map((name) => titleOf(name).toLowerCase()))} cells`;
    }
    const kind = this.#catalog.kinds
      .find(({ name, formats }) => kinds.includes(name) && !formats.includes(format));
    return kind && `cannot show ${labelOf(kind.name).toLowerCase()}`;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  allows(name, value) {
    const { shape, tiles, kinds } = this.traits;
    const catalog = this.#catalog;
    if (name === 'format') return Object.hasOwn(FORMATS, value) && !this.objectionTo(value);
    if (name === 'outlines') return !this.traits.pictured && !this.objectionTo('dxf');
    if (name === 'style') {
      return catalog.styles.some((entry) => entry.name === value && (entry.tiles || !tiles));
    }
    if (name !== 'encoding' || !value) return true;
    const isFlat = catalog.kinds.every((kind) => kind.tiles || !kinds.includes(kind.name));
    return catalog.shapes.some((entry) => entry.name === shape && entry.encodings.includes(value))
      && !(tiles && value === 'passages') && (isFlat || value !== 'tiles');
  }

  /** @returns {Call} */
  call() {
    const { with_solution: solved, answers, ...query } = Object.fromEntries(
      this.options.map((name) => [name, this.values[name] + (SOLID.includes(name) ? 'mm' : '')]));
    if (this.format === 'book' && this.source instanceof Recipe) {
      const body = planOf(this.#state, this.source, query);
      for (const name of PLANNED) delete query[name];
      return { route: 'mazes', query: { format: 'pdf', ...query, solution: answers }, body };
    }
    if (this.format === 'embed') return this.source.call();
    // An empty look has a moved maze ask for the one that its age implies.
    if (this.isToScale) query.look = '';
    // /solve would draw the solution unless told not to.
    if (query.outlines) query.solution = 'false';
    const overlay = this.isOverlay ? 'true' : '';
    return this.source.call({ format: this.format, solution: solved, ...query, overlay });
  }

  /** @returns {Call} For a picture of a file that is to scale: its walls, from above. */
  planViewCall() {
    const call = this.call();
    const view = { format: 'svg', outlines: 'true', solution: 'false', wall_height: '', base: '' };
    return { ...call, query: { ...call.query, ...view } };
  }

  /** @param {string} name An option. One with no effect is not sent, as it would draw a warning. */
  #hasEffect(name) {
    const { shape, tiles } = this.traits;
    if (this.isOverlay) return name === 'with_solution';
    if (name === 'outlines') return this.allows(name, 'true');
    if (SOLID.includes(name) !== this.isToScale || (name === 'wall_width' && tiles)) return false;
    if (name.endsWith('_label')) return this.values.markers === 'words';
    if (COVER.includes(name)) return this.values.part === 'cover';
    // A cover is in colour, whatever the pages are.
    if (name === 'ink') return this.format !== 'book' || this.values.part !== 'cover';
    if (name === 'answers_per_page') return this.values.answers === 'true';
    if (name === 'corridor') return shape === 'square' && !tiles;
    return name !== 'openings' || !tiles;
  }
}

/**
 * What the printer gets for this state: the file that Print & export has chosen, as a PDF, or on
 * any other tab a sheet with the maze as it is shown there.
 * @param {State} state
 * @param {Recipe | OwnMaze} source
 * @param {Catalog} catalog
 */
export async function sheetOf(state, source, catalog) {
  const { tab, format, solution, paper } = state;
  /** @type {State} */
  let options = { ...state, format: format === 'book' ? format : 'pdf' };
  if (tab !== 'take') {
    options = {
      ...(source instanceof Recipe ? state : { paper }), format: 'pdf', heatmap: '',
      with_solution: String(tab === 'solve' || solution === 'true'),
      ...(format === 'book' && { title: '' }),
    };
  }
  return new DownloadChoice(options, source, await source.traits(), catalog);
}
