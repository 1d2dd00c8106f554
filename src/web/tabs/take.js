/** Print & export: the maze or a book of mazes, on paper, as a file, or in another page. */

import { mazeScene } from '../canvas/maze-scene.js';
import { CodeBox } from '../controls/code-box.js';
import { CurlBox } from '../controls/curl.js';
import { byId, find } from '../controls/dom.js';
import { download } from '../controls/downloads.js';
import { Form } from '../controls/form.js';
import { printSheet } from '../controls/printing.js';
import { showNotes } from '../controls/readouts.js';
import { readAddress } from '../state/address.js';
import { changesForSection, sectionControlsOf } from '../state/book-sections.js';
import { DownloadChoice, FORMATS, OPTIONS } from '../state/download-choice.js';
import { loadBoard, sourceOf } from '../state/mazes.js';
import { pictureTypeOf } from '../state/packing.js';
import { Recipe } from '../state/recipe.js';
import { listed } from '../wording/counting.js';
import { captionOf, titleOf } from '../wording/words.js';
import { listenToSections, showSections } from './take/book-form.js';
import { hidePager, showPreview } from './take/preview.js';
import { snippetOf } from './take/snippet.js';

/** @import {Stage} from '../canvas/stage.js' */
/** @import {Catalog, Message, Source, Tab} from '../types.js' */

const BOOK = { name: 'book', description: 'A PDF of many mazes and their answers, to print.' };
const EMBED = { name: 'embed', description: 'Two lines that put this maze, to play, in any page.' };

/** The other formats are for programs, and are folded away. */
const FOR_PEOPLE = ['pdf', 'book', 'png', 'svg'];

/** @param {DownloadChoice} choice */
function objectionsOf(choice) {
  const objections = Object.keys(FORMATS).map((format) => [format, choice.objectionTo(format)]);
  return [...new Set(objections.map(([, reason]) => reason))].filter(Boolean).map((reason) => {
    const formats = objections.filter(([, other]) => other === reason);
    return `${listed(formats.map(([format = '']) => titleOf(format)))}: ${reason}.`;
  }).join(' ');
}

/**
 * @param {Form} form
 * @param {DownloadChoice} choice
 */
function showControls(form, choice) {
  const { format, options, traits: { shape } } = choice;
  const isMap = ['tiled', 'tmx'].includes(format);
  form.fill(choice.values);
  for (const name of ['format', 'style', 'encoding']) {
    form.allow(name, (value) => choice.allows(name, value));
  }
  form.reveal({
    ...Object.fromEntries(OPTIONS.map((name) => [name, options.includes(name)])),
    book: format === BOOK.name,
    embed: format === EMBED.name,
    file: format !== EMBED.name,
    printable: FOR_PEOPLE.includes(format) && format !== BOOK.name && !choice.isToScale,
    tiled: isMap && shape === 'square',
    'hex-tiled': isMap && shape === 'hex',
  });
  byId('format-objections').textContent = objectionsOf(choice);
  if (!FOR_PEOPLE.includes(format)) find('#for-programs', HTMLDetailsElement).open = true;
  const isCover = options.includes('part') && choice.values.part === 'cover';
  form.controls('title')[0].setAttribute('placeholder', isCover ? 'Mazes' : 'None');
  const part = isCover ? 'the cover' : 'the book';
  byId('download').textContent = `Download ${format === BOOK.name ? part : titleOf(format)}`;
}

/**
 * @param {DownloadChoice} choice
 * @returns {string} A name for the file that holds the request's body.
 */
function inputNameOf({ format, source }) {
  if (format === BOOK.name) return 'plan.json';
  if (!(source instanceof Recipe)) return source.fileName;
  return 'origin' in source ? 'maze.json' : `mask.${pictureTypeOf(source.packed) ?? 'txt'}`;
}

/**
 * @param {Stage} stage
 * @param {DownloadChoice} choice
 * @param {AbortSignal} signal
 * @returns {Promise<Message[]>} The service's notices.
 */
async function preview(stage, choice, signal) {
  const { format, source, values: { with_solution: solution } } = choice;
  if (format !== BOOK.name) hidePager();
  if (choice.traits.pictured) {
    const call = source.call({ format: 'png', overlay: 'true', solution });
    return showPreview(stage, call, 'Your picture', signal);
  }
  if (choice.isToScale || choice.options.includes('look')) {
    if (format !== BOOK.name) await source.checkDrawable(signal);
    const notices = await (choice.isToScale
      ? showPreview(stage, choice.planViewCall(), 'The walls, from above', signal)
      : showPreview(stage, choice.call(), `The ${titleOf(format)} file`, signal));
    const { history } = /** @type {Source} */ (source);
    return format === BOOK.name ? notices : [...history?.notices ?? [], ...notices];
  }
  const board = await loadBoard(source, signal);
  const solved = solution === 'true' && choice.options.includes('with_solution');
  stage.show(mazeScene(board, solved), captionOf(board.maze));
  return board.maze.notices ?? [];
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function takeTab(catalog, stage) {
  const form = new Form('take-form', (name, value) => {
    const state = readAddress();
    return changesForSection(name, value, state, new Recipe(state, catalog));
  });
  const curl = new CurlBox(byId('take-curl'));
  const snippet = new CodeBox(byId('snippet'), 'For your page', 'HTML snippet');
  const formats = Object.keys(FORMATS)
    .flatMap((format) => [...catalog.formats, BOOK, EMBED].filter(({ name }) => name === format));
  const encodings = new Set(catalog.shapes.flatMap((shape) => shape.encodings));
  form.addRadios('format', formats.filter(({ name }) => FOR_PEOPLE.includes(name)));
  form.addRadios('format', formats.filter(({ name }) => !FOR_PEOPLE.includes(name)), 'programs');
  form.addOptions('style', catalog.styles);
  form.addOptions('encoding', [...encodings].map((name) => ({ name })));
  listenToSections(form, catalog);
  byId('print').addEventListener('click', () => printSheet(catalog));

  /** @param {unknown} error */
  const showProblem = (error) =>
    form.showProblem(error, ({ facts }) => [...sectionControlsOf(facts), facts.parameter]);

  /** @type {Promise<DownloadChoice> | undefined} A click may come before it is settled. */
  let choosing;
  byId('download').addEventListener('click', () => choosing
    ?.then((choice) => download(choice.call(), choice.fileName)).catch(showProblem));

  return {
    fail(error) {
      stage.clear('No preview');
      hidePager();
      showProblem(error);
    },
    async show(state, signal) {
      form.clearProblem();
      showNotes(byId('take-notes'));
      choosing = sourceOf(state, catalog).then(async (source) =>
        new DownloadChoice(state, source, await source.traits(), catalog));
      const choice = await choosing;
      const { source } = choice;
      signal.throwIfAborted();
      showControls(form, choice);
      if (source instanceof Recipe) showSections(form, state, source);
      byId('format-hint').textContent = formats.find(({ name }) => name === choice.format)
        ?.description ?? '';

      const input = inputNameOf(choice);
      if (choice.format === EMBED.name) snippet.showCode(...snippetOf(source, input));
      else curl.show(choice.call(), { input, output: choice.fileName });
      showNotes(byId('take-notes'), await preview(stage, choice, signal));
      return source;
    },
  };
}
