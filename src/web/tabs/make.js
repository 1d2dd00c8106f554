/** Make: the controls that decide the maze. */

import { endsOnBoard, showWithMovableEnds } from '../canvas/ends-tool.js';
import { mazeScene } from '../canvas/maze-scene.js';
import { byId, element, find } from '../controls/dom.js';
import { onFileChosen } from '../controls/file-input.js';
import { Form } from '../controls/form.js';
import { showFacts, showNotes } from '../controls/readouts.js';
import { navigate, readAddress } from '../state/address.js';
import { urlOf } from '../state/api.js';
import { clearedBy, newSeed, obstacleTo } from '../state/combinations.js';
import { loadBoard } from '../state/mazes.js';
import { packFile } from '../state/packing.js';
import { changesFor, presetOf, PRESETS, stateOf } from '../state/presets.js';
import { Recipe } from '../state/recipe.js';
import { figure, listed } from '../wording/counting.js';
import { captionOf, descriptionOf, labelOf, outcomeOf } from '../wording/words.js';

/** @import {Board} from '../canvas/board.js' */
/** @import {Preset} from '../state/presets.js' */
/** @import {Stage} from '../canvas/stage.js' */
/** @import {Catalog, Maze, Tab} from '../types.js' */

/** These are hidden when they have no effect. */
const OPTIONAL = [
  'w', 'h', 'size', 'braid', 'bias', 'density', 'solvable', 'moves', 'rooms', 'room_size',
];
/** These are greyed out when they do not go with the other choices. */
const EXTRAS = [
  'outline', 'mask', 'levels', 'locks', 'inner', 'wrap', 'weave', 'unicursal', 'chunk',
];

/**
 * @param {Form} form
 * @param {Preset} preset
 */
function presetButton(form, preset) {
  const query = {
    ...stateOf(preset, 'thumbnail'), seed: '4', format: 'svg', markers: 'none',
    wall_color: '283248',
  };
  const button = element('button', { type: 'button', 'data-preset': preset.name },
    element('img', { src: urlOf({ route: 'maze', query }), alt: '', loading: 'lazy' }),
    preset.title);
  button.addEventListener('click', () => {
    navigate(changesFor(preset));
    if (preset.name !== 'name') return;
    const field = find('[name="letters"]', HTMLInputElement, form.root);
    field.focus();
    field.select();
  });
  return button;
}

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
    // What is turned on stays within reach, since a link can hold a clash.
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
  const { generator, kinds, names, packed, values } = recipe;
  const chunk = kinds.includes('chunk') ? '0,0' : '';
  form.fill({ solution: '', ...values, mask: '', chunk });
  form.reveal({
    ...Object.fromEntries(OPTIONAL.map((name) => [name, names.includes(name)])),
    masked: Boolean(packed),
    endless: Boolean(chunk),
    letters: kinds.includes('letters') || document.activeElement === form.controls('letters')[0],
  });
  greyOutClashes(form, recipe);
  byId('algorithm-hint').textContent = descriptionOf(generator);
  const chosen = presetOf(recipe)?.name;
  for (const button of byId('presets').children) {
    button.setAttribute('aria-pressed', String(button.getAttribute('data-preset') === chosen));
  }
}

/** @param {Maze | undefined} maze */
function showFigures(maze) {
  showFacts(byId('make-facts'), [
    ['Solution', maze ? outcomeOf(maze) : '–'],
    ['Dead ends', maze?.stats ? figure(maze.stats.dead_ends) : '–'],
    ['Loops', maze?.stats ? figure(maze.stats.loops) : '–'],
  ]);
  showNotes(byId('make-notes'), maze?.notices);
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function makeTab(catalog, stage) {
  const form = new Form('make-form', clearedBy);
  form.addRadios('shape', catalog.shapes);
  form.addOptions('algorithm', catalog.generators);
  form.addOptions('outline', catalog.outlines);
  byId('presets').append(...PRESETS.map((preset) => presetButton(form, preset)));
  /** @type {Board | undefined} The last that could be made. It outlasts a mistake. */
  let board;

  /** @type {Tab['fail']} */
  const fail = (error) => form.showProblem(error, ({ facts, blamesBody }) =>
    [facts.parameter, blamesBody ? 'mask' : undefined]);

  /** @param {Blob} file */
  async function takeFile(file) {
    // A file dropped on another tab may be refused, and the reason is shown on this one.
    if (readAddress().tab) navigate({ tab: '', mine: '' });
    try {
      const mask = await packFile(file, catalog.limits.max_body);
      const changes = { ...clearedBy('mask', mask), mask };
      // It is tried first, so that a refused mask leaves the maze as it is on every tab.
      await new Recipe({ ...readAddress(), ...changes }, catalog).measure();
      navigate(changes);
    } catch (error) {
      form.showProblem(error, () => ['mask'], () => takeFile(file));
    }
  }

  onFileChosen(find('#mask', HTMLInputElement), takeFile);
  byId('remove-mask').addEventListener('click', () => {
    navigate({ ...clearedBy('mask', ''), mask: '' });
    byId('mask').focus();
  });
  byId('new-maze').addEventListener('click', () => navigate(newSeed()));

  return {
    fail,
    takeFile,
    async show(state, signal) {
      const recipe = new Recipe(state, catalog);
      form.clearProblem();
      showControls(form, recipe);
      /** @param {(maze: Maze) => string} describe */
      function showBoard(describe) {
        showFigures(board?.maze);
        if (!board) return stage.clear();
        return showWithMovableEnds(stage, {
          scene: mazeScene(board, state.solution === 'true'),
          caption: describe(board.maze),
          ends: endsOnBoard(board, (end, value) => navigate({ [end]: value })),
        }, signal);
      }
      try {
        board = await loadBoard(recipe, signal);
      } catch (error) {
        if (!signal.aborted) showBoard(() => 'The last maze that could be made');
        throw error;
      }
      showBoard(captionOf);
    },
  };
}
