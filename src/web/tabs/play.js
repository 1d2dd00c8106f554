/** Play: walk the maze. */

import { EndlessBoard } from '../element/endless.js';
import { pressKey } from '../canvas/gestures.js';
import { mazeScene } from '../canvas/maze-scene.js';
import { paintAtOnce, paintDisc, paintPath } from '../canvas/paint.js';
import { byId } from '../controls/dom.js';
import { Form } from '../controls/form.js';
import { showHeadline } from '../controls/readouts.js';
import { navigate } from '../state/address.js';
import { fetchJson } from '../state/api.js';
import { keyOf, loadBoard, sourceOf } from '../state/mazes.js';
import { randomSeed, Recipe } from '../state/recipe.js';
import { figure } from '../wording/counting.js';
import { captionOf } from '../wording/words.js';
import { commentOn } from '../element/commentary.js';
import { walkTool } from '../element/walk-tool.js';
import { Walk } from '../element/walk.js';

/** @import {Board} from '../canvas/board.js' */
/** @import {Stage} from '../canvas/stage.js' */
/** @import {Catalog, Scene, Source, Tab} from '../types.js' */

/** In pixels to a cell. A maze whose cells are under the first size is zoomed to the second. */
const [TOO_FINE, COMFORTABLE] = [10, 26];
const MOST_WALKS_KEPT = 20;

/**
 * The walks so far, by maze, oldest first. An endless board is kept with its walk, because it
 * numbers its cells in the order in which they were fetched.
 * @type {Map<string, {cells: number[], endless?: EndlessBoard}>}
 */
const walks = new Map();

/**
 * Takes up the walk through this maze where it was left, if it was begun.
 * @param {Source} source
 * @param {AbortSignal} signal
 */
async function resumeWalk(source, signal) {
  const key = keyOf(source);
  const kept = walks.get(key) ?? { cells: [] };
  if (source instanceof Recipe && source.kinds.includes('chunk')) {
    kept.endless ??= await EndlessBoard.open(source, signal);
  }
  const walk = new Walk(kept.endless ?? await loadBoard(source, signal), kept.cells);
  walks.delete(key);
  walks.set(key, kept);
  if (walks.size > MOST_WALKS_KEPT) walks.delete([...walks.keys()][0]);
  return walk;
}

/**
 * @param {Source} source
 * @param {Board} board
 * @param {AbortSignal} signal
 * @returns {Promise<number | undefined>}
 */
async function fewestSteps(source, { maze: { solution } }, signal) {
  // The user's own maze may have been solved for the least cost, or by a solver that wanders.
  if (source instanceof Recipe) return solution?.steps;
  return (await fetchJson(source.call({ solver: 'bfs', grid: 'false' }), signal)).solution?.steps;
}

/**
 * @param {Walk} walk
 * @returns {Scene}
 */
function walkScene(walk) {
  const scene = mazeScene(walk.board);
  return {
    ...scene,
    focus: () => walk.center,
    overlay(pen) {
      paintAtOnce(paintPath(pen, walk.board.strokesAlong(walk.cells), pen.colors.trail));
      scene.overlay(pen, (lock) => walk.hasKeyTo(lock));
      paintDisc(pen, walk.center, pen.colors.walker);
    },
  };
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function playTab(catalog, stage) {
  const form = new Form('play-form');
  const pad = [...form.root.querySelectorAll('[data-heading]')]
    .map((button) => ({ button, heading: Number(button.getAttribute('data-heading')) }));
  byId('next-maze').addEventListener('click', () => navigate({ seed: randomSeed(), mine: '' }));

  /**
   * @param {Walk} walk
   * @param {number | undefined} fewest
   * @param {AbortSignal} signal
   */
  function play(walk, fewest, signal) {
    const { board } = walk;
    const caption = board instanceof EndlessBoard ? 'The endless maze' : captionOf(board.maze);

    function moved(follows = true) {
      byId('steps').textContent = figure(walk.steps);
      byId('steps-noun').textContent = walk.steps === 1 ? 'step' : 'steps';
      showHeadline(...commentOn(walk, fewest));
      const exits = walk.exits();
      for (const { button, heading } of pad) button.classList.toggle('open', exits.has(heading));
      if (follows) stage.view.follow(walk.center);
      stage.redraw();
    }

    /** @type {(button: Element, move: () => void) => void} */
    const onClick = (button, move) => button.addEventListener('click', () => {
      move();
      moved();
    }, { signal });
    for (const { button, heading } of pad) onClick(button, () => walk.step(heading));
    onClick(byId('undo'), () => walk.goBackTo(walk.steps - 1));
    onClick(byId('restart'), () => walk.goBackTo(0));

    // The keys work wherever the focus has strayed, unless a control there has a use for them.
    addEventListener('keydown', (event) => {
      const isTaken = event.target === stage.canvas || event.target instanceof HTMLInputElement;
      if (!isTaken) pressKey(stage, event);
    }, { signal });

    stage.tool = walkTool(walk, stage.view, moved);
    if (board instanceof EndlessBoard) {
      const reveal = () => {
        stage.show(walkScene(walk), caption);
        moved(false);
      };
      /** @param {unknown} error */
      const report = (error) => signal.aborted || form.showProblem(error);
      stage.tool.viewChanged = () => board.explore(stage.view, signal)
        .forEach((arrival) => stage.whileLoading(arrival.then(reveal, report)));
    }

    form.reveal({
      walking: true,
      diagonals: !board.square || board.maze.moves === 8,
      stairs: Boolean(board.maze.levels),
    });
    stage.show(walkScene(walk), caption);
    // A wall takes a whole tile, so two tiles are as much as one cell.
    const pitch = stage.view.scale * (board.maze.moves ? 2 : 1);
    if (pitch < TOO_FINE) stage.zoomBy(COMFORTABLE / pitch);
    stage.view.follow(walk.center, 0.5);
    stage.canvas.focus({ preventScroll: true });
    moved();
  }

  return {
    fail(error) {
      stage.clear();
      showHeadline('There is no maze to play.', 'bad');
      form.reveal({ walking: false });
      form.showProblem(error);
    },
    async show(state, signal) {
      form.clearProblem();
      showHeadline('');
      const source = sourceOf(state, catalog);
      const walk = await resumeWalk(source, signal);
      play(walk, await fewestSteps(source, walk.board, signal), signal);
    },
  };
}
