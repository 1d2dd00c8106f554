/** Watch: replay how the maze was carved, or how one or two solvers search it. */

import { Stage } from '../canvas/stage.js';
import { byId } from '../controls/dom.js';
import { Form } from '../controls/form.js';
import { showFacts } from '../controls/readouts.js';
import { clearedBy, obstacleTo } from '../state/combinations.js';
import { isMine, loadBoard, loadTraces, sourceOf } from '../state/mazes.js';
import { Recipe } from '../state/recipe.js';
import { descriptionOf, sizeOf } from '../wording/words.js';
import { runPlayhead } from './watch/playhead.js';
import { carvingReplay, solvingReplay } from './watch/replay.js';

/** @import {Catalog, Tab} from '../types.js' */

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function watchTab(catalog, stage) {
  const form = new Form('watch-form', clearedBy);
  const rivalStage = new Stage('rival-stage');
  const stages = [stage, rivalStage];
  form.addOptions('algorithm', catalog.generators);
  form.addOptions('solver', catalog.solvers);
  form.addOptions('versus', catalog.solvers);

  /** @param {string} name */
  const describe = (name) => descriptionOf(catalog.solvers.find((entry) => entry.name === name));

  return {
    fail(error) {
      stage.clear();
      form.reveal({ replaying: false });
      form.showProblem(error);
    },
    async show(state, signal) {
      const { solver = catalog.solvers[0].name, versus = '' } = state;
      // The user's own maze has no carving to replay.
      const solving = state.phase === 'solving' || isMine(state);
      const recipe = new Recipe(state, catalog);
      form.clearProblem();
      const { algorithm } = recipe.values;
      form.fill({ phase: solving ? 'solving' : 'carving', algorithm, solver, versus });
      form.reveal({ solving, carving: !solving, made: !isMine(state) });
      form.allow('algorithm', (name) => !obstacleTo(recipe, 'algorithm', name));
      byId('carver-hint').textContent = descriptionOf(recipe.generator);
      byId('solver-hint').textContent = describe(solver);
      byId('versus-hint').textContent = describe(versus);
      showFacts(byId('tallies'), []);

      const solvers = solving && versus ? [solver, versus] : [solver];
      const source = sourceOf(state, catalog);
      const board = await loadBoard(source, signal);
      const traced = await loadTraces(source, solvers, signal);
      const replays = solving
        ? traced.map((maze, index) => solvingReplay(board, maze, solvers[index]))
        : [carvingReplay(board, traced[0])];
      rivalStage.root.hidden = replays.length < 2;
      signal.addEventListener('abort', () => {
        rivalStage.root.hidden = true;
      });
      form.reveal({ replaying: true });

      const size = replays.length < 2 ? `, ${sizeOf(board.maze)}` : '';
      runPlayhead({
        length: Math.max(...replays.map((replay) => replay.length)),
        speed: Number(state.speed),
        onStep(step) {
          replays.forEach(({ sceneAt, title }, index) =>
            stages[index].show(sceneAt(step), title + size));
          showFacts(byId('tallies'), replays.map(({ title, tallyAt }) => [title, tallyAt(step)]));
        },
      }, signal);
      for (const each of stages) each.zoomBy(0);
    },
  };
}
