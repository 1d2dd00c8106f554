/** Solve mine: send a photographed, pasted or drawn maze to the service, and show its answer. */

import { blankDrawing } from '../canvas/drawn-grid.js';
import { ENDS, endsOnBoard, showWithMovableEnds } from '../canvas/ends-tool.js';
import { mazeScene } from '../canvas/maze-scene.js';
import { CurlBox } from '../controls/curl.js';
import { byId, find } from '../controls/dom.js';
import { download } from '../controls/downloads.js';
import { onFileChosen } from '../controls/file-input.js';
import { Form } from '../controls/form.js';
import { showHeadline } from '../controls/readouts.js';
import { navigate, readAddress } from '../state/address.js';
import { Problem } from '../state/api.js';
import { DownloadChoice } from '../state/download-choice.js';
import { loadBoard } from '../state/mazes.js';
import {
  FRESH_RULES, FRESH_SETTINGS, hasOwnMaze, NO_ENDS, OWN_CONTROLS, OwnMaze, PREFIX, wayForAnother,
} from '../state/own-maze.js';
import { packFile } from '../state/packing.js';
import { captionOf, sizeOf } from '../wording/words.js';
import { clearAnswer, showAnswer } from './solve/answer.js';
import { solveDrawing } from './solve/drawing.js';
import { showFault } from './solve/fault.js';
import { solvePhoto } from './solve/photo.js';
import { TextBox } from './solve/text-box.js';

/** @import {Stage} from '../canvas/stage.js' */
/** @import {Catalog, State, Tab} from '../types.js' */

/**
 * @param {Stage} stage
 * @param {OwnMaze} own
 * @param {AbortSignal} signal
 */
async function solveBody(stage, own, signal) {
  const maze = await own.solve(signal);
  if (maze.picture) return solvePhoto(stage, own, signal);
  if (own.isTooLarge(maze)) {
    stage.clear(`${sizeOf(maze)}: too large to draw here`);
    return maze;
  }
  const board = await loadBoard(own, signal);
  // An end that the maze does not mark might be chosen anew when the other moves.
  const unmarked = ENDS.filter((end) => !['marker', 'field'].includes(maze.input?.[end] ?? ''));
  const held = Object.fromEntries(unmarked.map((end) => [PREFIX + end, String(maze[end])]));
  const ends = endsOnBoard(board, (end, value) => navigate({ ...held, [PREFIX + end]: value }));
  const scene = mazeScene(board, true);
  showWithMovableEnds(stage, { scene, caption: captionOf(maze), ends }, signal);
  return maze;
}

/**
 * @param {Form} form
 * @param {OwnMaze} own
 * @param {State} state
 */
function showControls(form, { drawn, isFile, fileName, isPicture, isPdf }, state) {
  form.fill(Object.fromEntries(['source', 'brush', ...OWN_CONTROLS]
    .map((name) => [name, state[name] ?? ''])));
  form.reveal({
    drawn, file: isFile, posted: !drawn, typed: !drawn && !isFile, pixels: isPicture,
    cells: !drawn && (!isPicture || Boolean(state.my_start ?? state.my_goal)),
    overruled: !drawn && Object.keys(NO_ENDS).some((name) => state[name]),
    gridded: !isPicture || Boolean(state.my_moves), diagonals: state.my_moves === '8',
    paged: isPdf, layered: Boolean(state.my_layer),
  });
  byId('file-name').textContent = fileName;
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function solveTab(catalog, stage) {
  const form = new Form('solve-form',
    (name, value) => ({ ...(name === 'source' && FRESH_RULES), [name]: value }));
  const curl = new CurlBox(byId('solve-curl'));
  const textBox = new TextBox(find('#text', HTMLTextAreaElement));
  const downloadButton = find('#download-solved', HTMLButtonElement);
  /** @type {{name: string, error: unknown} | undefined} The last file that could not be taken. */
  let refusal;
  form.addOptions('my_solver', catalog.solvers);
  form.addOptions('my_input', catalog.inputs);

  /** @type {Tab['fail']} */
  function fail(error) {
    if (!(error instanceof Problem)) throw error;
    clearAnswer();
    downloadButton.disabled = true;
    showHeadline('Not solved', 'bad');
    const { line, column, parameter } = error.facts;
    // Elsewhere on this page a column is the maze's, so a place in the text is a character.
    const place = `Line ${line}${column ? `, character ${column}` : ''}`;
    if (line) error.message = `${place}: ${error.message}`;
    form.showProblem(error, ({ blamesBody }) =>
      [PREFIX + parameter, ...(blamesBody ? ['text', 'file'] : [])]);
  }

  /** @param {File} file */
  async function takeFile(file) {
    let packed = '';
    try {
      packed = await packFile(file, catalog.limits.max_body);
    } catch (error) {
      refusal = { name: file.name, error };
    }
    navigate({ ...wayForAnother(readAddress()), tab: 'solve', file: packed, file_name: file.name });
  }

  for (const id of ['#file', '#camera']) onFileChosen(find(id, HTMLInputElement), takeFile);
  byId('remove-file').addEventListener('click', () => {
    navigate({ ...FRESH_SETTINGS, file: '', file_name: '' });
    byId('file').focus();
  });
  byId('forget-ends').addEventListener('click', () => navigate(NO_ENDS));
  for (const button of form.root.querySelectorAll('[data-blank]')) {
    const [width, height] = (button.getAttribute('data-blank') ?? '').split('x').map(Number);
    button.addEventListener('click', () => navigate({ drawing: blankDrawing(width, height) }));
  }
  downloadButton.addEventListener('click', async () => {
    const own = new OwnMaze(readAddress(), catalog);
    try {
      const choice = new DownloadChoice({ format: 'png' }, own, await own.traits(), catalog);
      download(choice.call(), choice.fileName);
    } catch (error) {
      fail(error);
    }
  });

  /**
   * @param {OwnMaze} own
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async function solve(own, state, signal) {
    try {
      if (own.isMissing && own.fileName === refusal?.name) throw refusal.error;
      curl.show(own.call(), { input: own.fileName });
      if (own.drawn) return await solveDrawing(stage, own, state.brush, signal);
      return await (own.isPicture ? solvePhoto : solveBody)(stage, own, signal);
    } catch (error) {
      // A drawing or a picture is on show already.
      if (!signal.aborted && !own.drawn && !own.isPicture) {
        await showFault(stage, error, state, catalog, signal);
      }
      throw error;
    }
  }

  return {
    fail,
    takeFile,
    async show(state, signal) {
      const own = new OwnMaze(state, catalog);
      form.clearProblem();
      textBox.show(state.text);
      showControls(form, own, state);
      downloadButton.disabled = false;

      const maze = await solve(own, state, signal);
      downloadButton.disabled = !maze;
      if (maze && (own.drawn || hasOwnMaze(state))) {
        await showAnswer(own, maze, signal);
        return own;
      }
      clearAnswer();
      if (maze) showHeadline('This is an example. Bring a photo, a file or text of your own.');
      return maze && own;
    },
  };
}
