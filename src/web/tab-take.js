/** Take away: download the maze, or a book of mazes like it. */

import { fetchFile } from './api.js';
import { CurlBox, inlineText } from './curl.js';
import { byId, showNotes } from './dom.js';
import { saveFile } from './files.js';
import { Form } from './form.js';
import { loadBoard } from './mazes.js';
import { mazeScene } from './paint.js';
import { Recipe } from './recipe.js';
import { captionOf, titleOf } from './words.js';

/** @import {Stage} from './stage.js' */
/** @import {Call, Catalog, State, Tab} from './types.js' */

const BOOK = { name: 'book', description: 'A PDF of many mazes like this one, to print.' };

/** @type {Record<string, string[] | undefined>} The options that each format heeds. */
const OPTIONS = {
  json: ['solution', 'encoding'],
  text: ['solution', 'style'],
  svg: ['solution', 'heatmap'],
  png: ['solution', 'heatmap'],
  pdf: ['solution', 'heatmap', 'paper'],
  book: ['count', 'per_page', 'paper', 'answers'],
};

/** @type {Record<string, string | undefined>} */
const ENDINGS = { text: 'txt', tiled: 'tmj', book: 'pdf' };

/** @type {State} */
const DEFAULTS = {
  format: 'pdf', solution: 'false', heatmap: '', paper: 'a4', encoding: '', style: 'hash',
  count: '12', per_page: '2', answers: 'true',
};

/**
 * Disables the choices that this maze rules out, and replaces any that were made earlier.
 * @param {Form} form
 * @param {Recipe} recipe
 * @param {State} state
 */
function settleChoices(form, { catalog, shape, generator, mask }, state) {
  const tiles = generator?.tiles;
  /** @type {Record<string, (value: string) => boolean>} */
  const rules = {
    format: (name) => (name === BOOK.name ? !mask : catalog.formats
      .some((entry) => entry.name === name && entry.shapes.includes(shape?.name ?? ''))),
    style: (name) => catalog.styles.some((entry) => entry.name === name && (entry.tiles || !tiles)),
    encoding: (name) => !name
      || (Boolean(shape?.encodings.includes(name)) && !(tiles && name === 'passages')),
  };
  const choices = Object.fromEntries(Object.entries(DEFAULTS)
    .map(([name, fallback]) => [name, state[name] ?? fallback]));
  for (const [name, works] of Object.entries(rules)) {
    form.allow(name, works);
    if (!works(choices[name])) choices[name] = DEFAULTS[name];
  }
  return choices;
}

/**
 * @param {Recipe} recipe
 * @param {State} choices
 * @param {string[]} options
 * @returns {Call}
 */
function callFor(recipe, choices, options) {
  const { answers, ...query } = Object.fromEntries(options.map((name) => [name, choices[name]]));
  if (choices.format !== BOOK.name) return recipe.call({ format: choices.format, ...query });
  return { ...recipe.call({ format: 'pdf', ...query, solution: answers }), route: 'mazes' };
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function takeTab(catalog, stage) {
  const form = new Form('take-form');
  const curl = new CurlBox('take-curl');
  const button = byId('download');
  const progress = byId('download-progress');
  const formats = [...catalog.formats, BOOK];
  const encodings = new Set(catalog.shapes.flatMap((shape) => shape.encodings));
  form.addChoices('format', formats);
  form.addOptions('style', catalog.styles);
  form.addOptions('encoding', [...encodings].map((name) => ({ name })));
  form.controls('count')[0].setAttribute('max', String(catalog.limits.max_book_count));

  /**
   * Carries on if the address changes: the file was asked for, and replaces nothing on show.
   * @param {Call} call
   * @param {string} name
   */
  async function download(call, name) {
    if (!progress.hidden) return;
    form.clearProblem();
    progress.hidden = false;
    // Unlike `disabled`, this leaves the keyboard's focus on the button.
    button.setAttribute('aria-disabled', 'true');
    try {
      const { blob, warning } = await fetchFile(call);
      saveFile(blob, name);
      showNotes(byId('take-notes'), warning ? [warning] : []);
    } catch (error) {
      form.showProblem(error);
    } finally {
      progress.hidden = true;
      button.removeAttribute('aria-disabled');
    }
  }

  return {
    fail: (error) => form.showProblem(error),
    async show(state, signal) {
      const recipe = new Recipe(state, catalog);
      const choices = settleChoices(form, recipe, state);
      const { format } = choices;
      const options = OPTIONS[format] ?? ['solution'];
      const call = callFor(recipe, choices, options);
      const { body } = call;
      const stem = format === BOOK.name ? 'maze-book' : 'maze';
      const output = `${stem}-${state.seed.replace(/\W+/g, '_').slice(0, 40)}`
        + `.${ENDINGS[format] ?? format}`;
      const input = body?.[0] === 0x89 ? 'mask.png' : 'mask.txt';

      form.clearProblem();
      form.fill(choices);
      form.reveal({
        ...Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, options.includes(name)])),
        tiled: ['tiled', 'tmx'].includes(format) && recipe.shape?.name === 'square',
        'hex-tiled': ['tiled', 'tmx'].includes(format) && recipe.shape?.name === 'hex',
        'mask-file': body !== undefined && inlineText(body) === undefined,
      });
      byId('format-hint').textContent = formats.find(({ name }) => name === format)?.description
        ?? '';
      button.textContent = `Download ${format === BOOK.name ? 'the book' : titleOf(format)}`;
      button.addEventListener('click', () => download(call, output), { signal });
      byId('save-mask')
        .addEventListener('click', () => saveFile(new Blob([body ?? '']), input), { signal });
      curl.show(call, { input, output });
      showNotes(byId('take-notes'));

      const board = await loadBoard(recipe, signal);
      const solved = options.includes('solution') && choices.solution === 'true';
      stage.show(mazeScene(board, solved), captionOf(board.maze));
    },
  };
}
