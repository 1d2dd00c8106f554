/** Make: the controls that decide the maze. */

import { withEndArt } from '../canvas/end-art.js';
import { endsOnBoard, showWithMovableEnds } from '../canvas/ends-tool.js';
import { mazeScene } from '../canvas/maze-scene.js';
import { byId, find } from '../controls/dom.js';
import { download } from '../controls/downloads.js';
import { onFileChosen } from '../controls/file-input.js';
import { Form } from '../controls/form.js';
import { printSheet } from '../controls/printing.js';
import { showFacts, showNotes } from '../controls/readouts.js';
import { navigate, readAddress, wasLeftOut } from '../state/address.js';
import { AGES } from '../state/ages.js';
import { Problem } from '../state/api.js';
import { obstacleTo } from '../state/combinations.js';
import { changesForControl, movingEnd, newSeed, withConsequences } from '../state/consequences.js';
import { sheetOf } from '../state/download-choice.js';
import { loadBoard } from '../state/mazes.js';
import { after } from '../state/members.js';
import { madeMazeOf } from '../state/moved-maze.js';
import { packFile } from '../state/packing.js';
import { changesForPreset } from '../state/presets.js';
import { memberFor, Recipe } from '../state/recipe.js';
import { figure, listed } from '../wording/counting.js';
import { captionOf, descriptionOf, labelOf, outcomeOf } from '../wording/words.js';
import { backdropInLook } from './make/look.js';
import { addPresetButtons } from './make/preset-buttons.js';

/** @import {Board} from '../canvas/board.js' */
/** @import {Stage} from '../canvas/stage.js' */
/** @import {Catalog, Maze, Scene, State, Tab} from '../types.js' */

/** These are hidden when they have no effect. */
const OPTIONAL = [
  'w', 'h', 'size', 'braid', 'bias', 'density', 'solvable', 'moves', 'rooms', 'room_size',
  'corridor_width',
];
/** These are greyed out when they do not go with the other choices. */
const EXTRAS = [
  'outline', 'mask', 'levels', 'locks', 'inner', 'wrap', 'weave', 'unicursal', 'chunk',
];

/** The label of `difficulty` and of its three levels. Only a puzzle has more wrong turns for it. */
const WRONG_TURNS = ['Wrong turns', 'Few', 'Some', 'Many'];
const LENGTHS = ['Length', 'Shorter', 'Middling', 'Longer'];

/**
 * @param {Form} form
 * @param {Recipe} recipe
 */
function greyOutClashes(form, recipe) {
  for (const name of ['shape', 'algorithm']) {
    form.allow(name, (value) => !obstacleTo(recipe, name, value));
  }
  /** @type {Map<string, string[]>} */
  const ruledOut = new Map();
  for (const name of EXTRAS) {
    // A link can hold a clash, so a control that is on stays enabled, to be turned off.
    const obstacle = recipe.kinds.includes(name) ? undefined : obstacleTo(recipe, name);
    form.controls(name)[0].disabled = Boolean(obstacle);
    if (obstacle) ruledOut.set(obstacle, [...ruledOut.get(obstacle) ?? [], labelOf(name)]);
  }
  byId('clash-hint').textContent = [...ruledOut]
    .map(([obstacle, labels]) => `“${obstacle}” rules out ${listed(labels)}.`).join(' ');
}

/**
 * @param {Form} form
 * @param {Recipe} recipe
 */
function showControls(form, recipe) {
  const { generator, kinds, names, packed, values, misleads } = recipe;
  const chunk = kinds.includes('chunk') ? '0,0' : '';
  const hides = kinds.includes('reveal');
  form.fill({
    solution: '', ...values, mask: '', chunk, reveal: String(hides),
    art: [values.start_art, values.goal_art].join(' ').trim(),
    start: values.moved_start ?? values.start, goal: values.moved_goal ?? values.goal,
  });
  form.reveal({
    ...Object.fromEntries(OPTIONAL.map((name) => [name, names.includes(name)])),
    masked: Boolean(packed),
    endless: Boolean(chunk),
    hiding: hides,
    letters: kinds.includes('letters') || document.activeElement === form.controls('letters')[0],
  });
  greyOutClashes(form, recipe);
  byId('algorithm-hint').textContent = descriptionOf(generator);
  form.root.querySelectorAll('[data-difficulty]').forEach((label, index) => {
    label.textContent = (misleads ? WRONG_TURNS : LENGTHS)[index];
  });
}

/** @param {Maze | undefined} maze */
function showFigures(maze) {
  showFacts(byId('make-facts'), [
    ['Solution', maze ? outcomeOf(maze) : '–'],
    ['Dead ends', maze?.stats ? figure(maze.stats.dead_ends) : '–'],
    ['Loops', maze?.stats ? figure(maze.stats.loops) : '–'],
  ]);
  const notices = [...maze?.notices ?? []];
  if (maze?.solution?.steps === 0) notices.push({ detail: 'The start is on the goal.' });
  if (maze?.outcome === 'no_path') notices.push({ detail: 'This maze has no way through.' });
  showNotes(byId('make-notes'), notices);
}

/**
 * @param {string} mask
 * @param {Catalog} catalog
 * @returns {Promise<State>} The changes that take it. They are tried first, so that a refused mask
 *   leaves the maze as it is on every tab.
 */
async function changesForMask(mask, catalog) {
  const state = readAddress();
  /** @param {State} changes */
  async function tried(changes) {
    await (await madeMazeOf(after(state, changes), catalog)).measure();
    return changes;
  }
  // If a link's mask was too large for it, this may be that mask. So keep the ends, if they fit.
  const restored = wasLeftOut(state.mask) && await tried({ mask }).catch((error) => {
    if (!(error instanceof Problem && error.isRefusal)) throw error;
  });
  if (restored) return restored;
  const recipe = new Recipe(state, catalog);
  const isSmooth = state.age && [undefined, 'polar'].includes(state.shape)
    && !obstacleTo(recipe, 'shape', 'organic');
  return tried(withConsequences({ mask, ...(isSmooth && { shape: 'organic' }) }, catalog));
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function makeTab(catalog, stage) {
  const form = new Form('make-form', (name, value) => changesForControl(name, value, catalog));
  form.addRadios('age', AGES.map((name) => ({ name })));
  form.addRadios('shape', catalog.shapes);
  form.addOptions('algorithm', catalog.generators);
  form.addOptions('outline', catalog.outlines);
  const markPreset = addPresetButtons(catalog, (preset) => {
    const changes = changesForPreset(preset, new Recipe(readAddress(), catalog));
    navigate(withConsequences(changes, catalog));
    if (preset.name !== 'name') return;
    const field = find('[name="letters"]', HTMLInputElement, form.root);
    field.focus();
    field.select();
  });
  /**
   * @type {{board: Board, backdrop?: Scene['backdrop']} | undefined}
   *   The last maze that could be made. It stays on show after a mistake.
   */
  let shown;

  /** @type {Tab['fail']} */
  const fail = (error) => form.showProblem(error, ({ facts, blamesBody }) =>
    [memberFor(facts.parameter), blamesBody ? 'mask' : undefined]);

  /** @param {Blob} file */
  async function takeFile(file) {
    // A file dropped on another tab may be refused, and the reason is shown on this one.
    if (readAddress().tab) navigate({ tab: '', mine: '' });
    try {
      navigate(await changesForMask(await packFile(file, catalog.limits.max_body), catalog));
    } catch (error) {
      form.showProblem(error, () => ['mask'], () => takeFile(file));
    }
  }

  async function saveSheet() {
    const state = readAddress();
    const sheet = await sheetOf(state, await madeMazeOf(state, catalog), catalog);
    download(sheet.call(), sheet.fileName);
  }

  onFileChosen(find('#mask', HTMLInputElement), takeFile);
  byId('remove-mask').addEventListener('click', () => {
    navigate(withConsequences({ mask: '' }, catalog));
    byId('mask').focus();
  });
  byId('new-maze').addEventListener('click', () => navigate(newSeed(catalog)));
  byId('print-sheet').addEventListener('click', () => printSheet(catalog));
  byId('save-sheet').addEventListener('click', () => saveSheet().catch(fail));

  return {
    fail,
    takeFile,
    async show(state, signal) {
      const recipe = new Recipe(state, catalog);
      form.clearProblem();
      showControls(form, recipe);
      markPreset(recipe);
      const solved = state.solution === 'true';
      /** @param {(maze: Maze) => string} describe */
      function showBoard(describe) {
        showFigures(shown?.board.maze);
        if (!shown) return stage.clear();
        const { board, backdrop } = shown;
        const scene = { ...mazeScene(board, solved), ...(backdrop && { backdrop }) };
        const now = { start: String(board.maze.start), goal: String(board.maze.goal) };
        const art = { start: state.start_art, goal: state.goal_art };
        return showWithMovableEnds(stage, {
          scene: withEndArt(scene, board, art),
          caption: describe(board.maze),
          ends: endsOnBoard(board, (end, point) => navigate(movingEnd(recipe, end, point, now))),
        }, signal);
      }
      try {
        const made = await madeMazeOf(state, catalog, signal);
        const board = await loadBoard(made, signal);
        const { look } = state;
        shown = { board, backdrop: await backdropInLook(made, board, { look, solved }, signal) };
        // The title is set in another tab, and is on the sheet.
        const title = state.title && state.format !== 'book' ? `“${state.title}”. ` : '';
        showBoard((maze) => title + captionOf(maze, state.age));
        return made;
      } catch (error) {
        if (!signal.aborted) showBoard(() => 'The last maze that could be made');
        throw error;
      }
    },
  };
}
