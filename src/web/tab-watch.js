/** Watch: replay how the maze was carved, or how one or two solvers search it. */

import { byId, showFacts } from './dom.js';
import { Form } from './form.js';
import { loadBoard, loadTraces } from './mazes.js';
import { runPlayhead } from './playhead.js';
import { Recipe } from './recipe.js';
import { carvingReplay, solvingReplay } from './replay.js';
import { Stage } from './stage.js';
import { sizeOf } from './words.js';

/** @import {Catalog, Tab} from './types.js' */

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function watchTab(catalog, stage) {
  const form = new Form('watch-form');
  const rivalStage = new Stage('rival-stage');
  const stages = [stage, rivalStage];
  form.addOptions('solver', catalog.solvers);
  form.addOptions('versus', catalog.solvers);

  /** @param {string} name */
  const describe = (name) => catalog.solvers.find((entry) => entry.name === name)?.description;

  return {
    fail: (error) => form.showProblem(error),
    async show(state, signal) {
      const { solver = catalog.solvers[0].name, versus = '' } = state;
      const solving = state.phase === 'solving';
      const recipe = new Recipe(state, catalog);
      form.clearProblem();
      form.fill({ phase: solving ? 'solving' : 'carving', solver, versus });
      form.reveal({ solving, carving: !solving });
      byId('carver-hint').textContent = recipe.generator?.description ?? '';
      byId('solver-hint').textContent = describe(solver) ?? '';
      byId('versus-hint').textContent = describe(versus) ?? '';
      showFacts(byId('tallies'), []);

      const solvers = solving && versus ? [solver, versus] : [solver];
      const board = await loadBoard(recipe, signal);
      const traced = await loadTraces(recipe, solvers, signal);
      const replays = solving
        ? traced.map((maze, index) => solvingReplay(board, maze, solvers[index]))
        : [carvingReplay(board, traced[0])];
      rivalStage.root.hidden = replays.length < 2;
      signal.addEventListener('abort', () => {
        rivalStage.root.hidden = true;
      });

      runPlayhead({
        length: Math.max(...replays.map((replay) => replay.length)),
        speed: Number(state.speed),
        onStep(step) {
          replays.forEach(({ sceneAt, title }, index) =>
            stages[index].show(sceneAt(step), `${title}, ${sizeOf(board.maze)}`));
          showFacts(byId('tallies'), replays.map(({ title, tallyAt }) => [title, tallyAt(step)]));
        },
      }, signal);
    },
  };
}
