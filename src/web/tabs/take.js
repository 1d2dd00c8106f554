/** Take away: download the maze, or a book of mazes. */

import { mazeScene } from '../canvas/maze-scene.js';
import { CurlBox, inlineText } from '../controls/curl.js';
import { byId } from '../controls/dom.js';
import { download, saveFile } from '../controls/downloads.js';
import { Form } from '../controls/form.js';
import { showNotes } from '../controls/readouts.js';
import { sectionControlsOf } from '../state/book-plan.js';
import { DownloadChoice, FORMATS, OPTIONS, safeName } from '../state/download-choice.js';
import { loadBoard, sourceOf } from '../state/mazes.js';
import { pictureTypeOf } from '../state/packing.js';
import { Recipe } from '../state/recipe.js';
import { listed } from '../wording/counting.js';
import { captionOf, titleOf } from '../wording/words.js';
import { listenToSections, showSections } from './take/book-form.js';
import { hidePager, showPreview } from './take/preview.js';

/** @import {Stage} from '../canvas/stage.js' */
/** @import {Catalog, Message, Tab} from '../types.js' */

const BOOK = { name: 'book', description: 'A PDF of many mazes and their answers, to print.' };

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
    tiled: isMap && shape === 'square',
    'hex-tiled': isMap && shape === 'hex',
  });
  byId('format-objections').textContent = objectionsOf(choice);
  byId('download').textContent = `Download ${format === BOOK.name ? 'the book' : titleOf(format)}`;
}

/**
 * @param {DownloadChoice} choice
 * @returns {string} A name for the file that curl sends as the body.
 */
function inputNameOf({ format, source }) {
  if (format === BOOK.name) return 'plan.json';
  if (source instanceof Recipe) return `mask.${pictureTypeOf(source.packed) ?? 'txt'}`;
  return safeName(source.fileName);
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
  if (choice.options.includes('look')) {
    if (format !== BOOK.name) await source.checkDrawable(signal);
    return showPreview(stage, choice.call(), `The ${titleOf(format)} file`, signal);
  }
  const board = await loadBoard(source, signal);
  stage.show(mazeScene(board, solution === 'true'), captionOf(board.maze));
  return board.maze.notices ?? [];
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function takeTab(catalog, stage) {
  const form = new Form('take-form');
  const curl = new CurlBox(byId('take-curl'));
  const formats = Object.keys(FORMATS)
    .map((format) => catalog.formats.find(({ name }) => name === format) ?? BOOK);
  const encodings = new Set(catalog.shapes.flatMap((shape) => shape.encodings));
  form.addRadios('format', formats);
  form.addOptions('style', catalog.styles);
  form.addOptions('encoding', [...encodings].map((name) => ({ name })));
  listenToSections(form);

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
      const source = sourceOf(state, catalog);
      form.clearProblem();
      showNotes(byId('take-notes'));
      choosing = source.traits().then((traits) =>
        new DownloadChoice(state, source, traits, catalog));
      const choice = await choosing;
      signal.throwIfAborted();
      showControls(form, choice);
      if (source instanceof Recipe) showSections(form, state, source);
      byId('format-hint').textContent = formats.find(({ name }) => name === choice.format)
        ?.description ?? '';

      const call = choice.call();
      const input = inputNameOf(choice);
      const { body = '' } = call;
      curl.show(call, { input, output: choice.fileName });
      form.reveal({ 'body-file': inlineText(body) === undefined });
      byId('save-body')
        .addEventListener('click', () => saveFile(new Blob([body]), input), { signal });
      showNotes(byId('take-notes'), await preview(stage, choice, signal));
    },
  };
}
