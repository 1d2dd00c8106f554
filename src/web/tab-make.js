/** Make: the controls that decide the maze. */

import { fitsInLink, navigate, readAddress } from './address.js';
import { byId, find, showFacts, showNotes } from './dom.js';
import { onFileChosen, packFile } from './files.js';
import { Form } from './form.js';
import { loadBoard } from './mazes.js';
import { mazeScene } from './paint.js';
import { randomSeed, Recipe } from './recipe.js';
import { captionOf, figure, outcomeOf, titleOf } from './words.js';

/** @import {Stage} from './stage.js' */
/** @import {Catalog, Maze, Tab} from './types.js' */

const OPTIONAL = ['w', 'h', 'size', 'braid', 'bias', 'density', 'solvable', 'moves'];
const UNLINKED = 'This mask is too large for a link, so a link to this page leaves it out.';

/**
 * @param {Form} form
 * @param {Recipe} recipe
 */
function showControls(form, { catalog, generator, shape, mask, masked, names, values }) {
  form.fill({ solution: '', ...values, mask: '' });
  form.reveal(Object.fromEntries(OPTIONAL.map((name) => [name, names.includes(name)])));
  form.reveal({ masked: Boolean(mask), outline: !mask });

  form.allow('algorithm', (name) => catalog.generators.some((entry) => entry.name === name
    && (!shape || entry.shapes.includes(shape.name)) && (!masked || entry.masks)));
  form.allow('shape', (name) => catalog.shapes.some((entry) => entry.name === name
    && (!generator || generator.shapes.includes(name)) && (!masked || entry.masks)));
  const obstacle = [shape, generator].find((entry) => entry && !entry.masks);
  find('#mask-choices', HTMLFieldSetElement).disabled = Boolean(obstacle);

  const limited = generator && generator.shapes.length < catalog.shapes.length;
  byId('algorithm-hint').textContent = (generator?.description ?? '')
    + (limited ? ` For ${generator.shapes.join(' and ')} cells only.` : '');
  byId('mask-hint').textContent = obstacle
    ? `${titleOf(obstacle.name)} mazes take no mask.`
    : 'Or drop a PNG or text file on the page. The maze fills its dark part.';
}

/**
 * @param {Maze | undefined} maze
 * @param {string[]} notes
 */
function showFigures(maze, notes) {
  showFacts(byId('make-facts'), [
    ['Solution', maze ? outcomeOf(maze) : '–'],
    ['Dead ends', maze?.stats ? figure(maze.stats.dead_ends) : '–'],
    ['Loops', maze?.stats ? figure(maze.stats.loops) : '–'],
  ]);
  showNotes(byId('make-notes'), [...(maze?.warnings ?? []), ...notes]);
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function makeTab(catalog, stage) {
  const form = new Form('make-form');
  form.addChoices('shape', catalog.shapes);
  form.addOptions('algorithm', catalog.generators);
  form.addOptions('outline', catalog.outlines);

  /** @type {Tab['fail']} */
  const fail = (error) => form.showProblem(error, (problem) =>
    [problem.parameter, problem.blamesBody ? 'mask' : undefined]);

  /** @param {Blob} file */
  function takeFile(file) {
    // A file dropped on another tab may be refused, and the reason is shown on this one.
    if (readAddress().tab) navigate({ tab: '' });
    // Coordinates that suited the whole rectangle may lie outside the mask.
    packFile(file, catalog.limits.max_body)
      .then((mask) => navigate({ mask, outline: '', start: '', goal: '' })).catch(fail);
  }

  onFileChosen(find('#mask', HTMLInputElement), takeFile);
  byId('remove-mask').addEventListener('click', () => {
    navigate({ mask: '' });
    byId('mask').focus();
  });
  byId('new-maze').addEventListener('click', () => navigate({ seed: randomSeed() }));

  return {
    fail,
    takeFile,
    async show(state, signal) {
      const recipe = new Recipe(state, catalog);
      form.clearProblem();
      showControls(form, recipe);
      const board = await loadBoard(recipe, signal).catch((error) => {
        if (!signal.aborted) showFigures(undefined, []);
        throw error;
      });
      const { maze } = board;
      stage.show(mazeScene(board, state.solution === 'true'), captionOf(maze));
      showFigures(maze, fitsInLink(state.mask) ? [] : [UNLINKED]);
    },
  };
}
