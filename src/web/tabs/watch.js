/** Watch: replay how the maze was carved, or how one or two solvers search it. */

import { Stage } from '../canvas/stage.js';
import { byId, find } from '../controls/dom.js';
import { Form } from '../controls/form.js';
import { showFacts, showNotes } from '../controls/readouts.js';
import { obstacleTo } from '../state/combinations.js';
import { withConsequences } from '../state/consequences.js';
import { isMine, loadBoard, loadTraces, sourceOf } from '../state/mazes.js';
import { Recipe } from '../state/recipe.js';
import { descriptionOf, sizeOf } from '../wording/words.js';
import { carvingReplay } from './watch/carving.js';
import { runPlayhead } from './watch/playhead.js';
import { arrangeRace, verdictAt } from './watch/race.js';
import { solverOf, solvingReplay } from './watch/solving.js';

/** @import {Catalog, Tab} from '../types.js' */

/** Unless a speed is chosen, a replay takes about this long. A random walk has more to follow. */
const [USUAL_SECONDS, SECONDS_OF_A_WALK] = [10, 45];

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function watchTab(catalog, stage) {
  const form = new Form('watch-form',
    (name, value) => withConsequences({ [name]: value }, catalog));
  const rivalStage = new Stage('rival-stage');
  const stages = [stage, rivalStage];
  form.addOptions('algorithm', catalog.generators);
  form.addOptions('solver', catalog.solvers);
  form.addOptions('versus', catalog.solvers);

  /** @param {string} name */
  const describe = (name) => descriptionOf(catalog.solvers.find((entry) => entry.name === name));

  function endRace() {
    rivalStage.root.hidden = true;
    form.reveal({ racing: false });
  }

  return {
    leave: endRace,
    fail(error) {
      endRace();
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
      form.reveal({ solving, carving: !solving, walking: false, made: !isMine(state) });
      form.allow('algorithm', (name) => !obstacleTo(recipe, 'algorithm', name));
      byId('carver-hint').textContent = descriptionOf(recipe.generator);
      showFacts(byId('tallies'), []);
      showNotes(byId('watch-notes'));
      const verdict = byId('verdict');
      verdict.textContent = '';

      const asked = solving ? [solver, versus].filter(Boolean) : [''];
      const source = await sourceOf(state, catalog, signal);
      const board = await loadBoard(source, signal);
      const traced = await loadTraces(source, asked, signal);
      const solvers = traced.map((maze, index) => solverOf(maze, asked[index]));
      const replays = solving
        ? traced.map((maze, index) => solvingReplay(board, maze, solvers[index]))
        : [carvingReplay(board, traced[0])];
      byId('solver-hint').textContent = describe(solver);
      byId('versus-hint').textContent = describe(versus);
      showNotes(byId('watch-notes'),
        [board.maze, ...replays].flatMap(({ notices = [] }) => notices));

      const racing = replays.length > 1;
      const walking = !solving && Boolean(traced[0].trace?.walk);
      rivalStage.root.hidden = !racing;
      if (racing) arrangeRace(find('.stages', HTMLElement), board, signal);
      form.reveal({ replaying: true, racing, walking });

      const size = racing ? '' : `, ${sizeOf(board.maze)}`;
      runPlayhead({
        length: Math.max(...replays.map((replay) => replay.length)),
        speed: Number(state.speed),
        seconds: walking ? SECONDS_OF_A_WALK : USUAL_SECONDS,
        onStep(step) {
          replays.forEach(({ sceneAt, title }, index) =>
            stages[index].show(sceneAt(step), title + size));
          showFacts(byId('tallies'), replays.map(({ title, tallyAt }) => [title, tallyAt(step)]));
          const words = racing ? verdictAt(replays, step) : '';
          if (verdict.textContent !== words) verdict.textContent = words;
        },
      }, signal);
      for (const each of stages) each.zoomBy(0);
      return source;
    },
  };
}
