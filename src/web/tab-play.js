/** Play: walk the maze, and have the service judge the walk. */

import { navigate } from './address.js';
import { fetchJson } from './api.js';
import { byId, find } from './dom.js';
import { Form } from './form.js';
import { distance, hasModifier } from './gestures.js';
import { loadBoard } from './mazes.js';
import { mazeScene, paintDisc, paintEnds, paintPath } from './paint.js';
import { randomSeed, Recipe } from './recipe.js';
import { Walk } from './walk.js';
import { captionOf, counted, figure } from './words.js';

/** @import {Stage} from './stage.js' */
/** @import {Catalog, Pen, Tab} from './types.js' */

/** For each heading, clockwise from east. Codes name places, so any keyboard layout works. */
const KEYS = [
  ['ArrowRight', 'KeyD', 'Numpad6'], ['KeyC', 'Numpad3'],
  ['ArrowDown', 'KeyS', 'KeyX', 'Numpad2'], ['KeyZ', 'Numpad1'],
  ['ArrowLeft', 'KeyA', 'Numpad4'], ['KeyQ', 'Numpad7'],
  ['ArrowUp', 'KeyW', 'Numpad8'], ['KeyE', 'Numpad9'],
];

/** In pixels to a cell: a maze finer than the first is zoomed to the second. */
const [TOO_FINE, COMFORTABLE] = [10, 26];
const FINGER_PIXELS = 32;

/**
 * @param {Recipe} recipe
 * @param {Walk} walk
 * @param {AbortSignal} signal
 */
async function judge(recipe, walk, signal) {
  const path = walk.cells.map((cell) => walk.board.maze.cells[cell]);
  // A query cannot name a masked maze, so the maze goes along, in its compact encoding.
  const maze = await fetchJson(recipe.call({ solution: 'false' }), signal);
  const body = JSON.stringify({ maze, path });
  const verdict = await fetchJson({ route: 'verify', body }, signal);
  const steps = counted(verdict.steps, 'step');
  if (!verdict.reached_goal) return 'The service does not accept this walk.';
  if (verdict.optimal) return `Perfect! ${steps}, and there is no shorter way.`;
  return `You made it in ${steps}. The shortest way takes ${figure(verdict.shortest_steps)}.`;
}

/**
 * @param {Pen} pen
 * @param {Walk} walk
 */
function paintWalk(pen, { board, cells, center }) {
  Array.from(paintPath(pen, cells.map((cell) => board.maze.centers[cell]), pen.colors.trail));
  paintEnds(pen, board);
  paintDisc(pen, center, pen.colors.walker);
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function playTab(catalog, stage) {
  const form = new Form('play-form');
  const verdict = byId('verdict');
  const pad = KEYS.map((_, heading) => find(`[data-heading="${heading}"]`, HTMLElement));
  /** @type {Walk | undefined} Kept across a visit to another tab. */
  let lastWalk;
  byId('next-maze').addEventListener('click', () => navigate({ seed: randomSeed() }));

  /**
   * @param {Recipe} recipe
   * @param {Walk} walk
   * @param {AbortSignal} signal
   */
  function play(recipe, walk, signal) {
    const { board } = walk;
    /** @type {AbortController | undefined} Exists while the walker stands on the goal. */
    let judging;
    signal.addEventListener('abort', () => judging?.abort());

    async function showVerdict() {
      judging = new AbortController();
      const attempt = judging.signal;
      try {
        verdict.textContent = await judge(recipe, walk, attempt);
      } catch (error) {
        if (!attempt.aborted) form.showProblem(error);
      }
    }

    /** @param {() => void} move */
    function act(move, follows = true) {
      move();
      byId('steps').textContent = figure(walk.steps);
      const exits = walk.exits();
      pad.forEach((button, heading) => button.classList.toggle('open', exits.has(heading)));
      if (follows) stage.view.follow(walk.center);
      stage.redraw();
      if (walk.arrived) {
        if (!judging) showVerdict();
        return;
      }
      judging?.abort();
      judging = undefined;
      form.clearProblem();
      verdict.textContent = board.maze.solution ? '' : 'This maze has no way through.';
    }

    /** @type {(button: HTMLElement, move: () => void) => void} */
    const onClick = (button, move) => button.addEventListener('click', () => act(move), { signal });
    pad.forEach((button, heading) => onClick(button, () => walk.step(heading)));
    onClick(byId('undo'), () => walk.undo());
    onClick(byId('restart'), () => {
      walk.cells.length = 1;
      stage.canvas.focus();
    });

    stage.tool = {
      grab: (point) =>
        distance(point, walk.center) < Math.max(1, FINGER_PIXELS / stage.view.scale),
      // Panning under a held pointer would move its target, and the walker would run away.
      drag: (point) => act(() => walk.approach(point), false),
      release: () => act(() => {}),
      tap: (point) => act(() => walk.approach(point)),
      key({ code }) {
        const heading = KEYS.findIndex((codes) => codes.includes(code));
        if (heading >= 0) act(() => walk.step(heading));
        else if (code === 'Backspace') act(() => walk.undo());
        else return false;
        return true;
      },
    };

    // The keys should go on working after a click on one of the buttons.
    form.root.addEventListener('keydown', (event) => {
      if (!hasModifier(event) && stage.tool?.key(event)) event.preventDefault();
    }, { signal });

    const caption = captionOf(board.maze);
    stage.show({ ...mazeScene(board), overlay: (pen) => paintWalk(pen, walk) }, caption);
    if (stage.view.scale < TOO_FINE) stage.view.zoomBy(COMFORTABLE / stage.view.scale);
    form.reveal({ diagonals: !board.square || board.maze.moves === 8 });
    act(() => stage.canvas.focus({ preventScroll: true }));
  }

  return {
    fail: (error) => form.showProblem(error),
    async show(state, signal) {
      form.clearProblem();
      verdict.textContent = '';
      const recipe = new Recipe(state, catalog);
      const board = await loadBoard(recipe, signal);
      if (lastWalk?.board !== board) lastWalk = new Walk(board);
      play(recipe, lastWalk, signal);
    },
  };
}
