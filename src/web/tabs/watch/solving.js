/** Replays how a solver searched a maze. */

import { mazeScene } from '../../canvas/maze-scene.js';
import { counted } from '../../wording/counting.js';
import { outcomeOf, titleOf } from '../../wording/words.js';
import { animate } from './replay.js';

/** @import {Board} from '../../canvas/board.js' */
/** @import {Maze, Pen, TraceEvent} from '../../types.js' */
/** @import {Replay} from './replay.js' */

/**
 * @param {Board} board
 * @param {TraceEvent[]} events
 * @returns {Uint32Array} How many different cells the solver has touched, after each step.
 */
function countVisits(board, events) {
  const seen = new Set();
  const visits = new Uint32Array(events.length + 1);
  events.forEach(([, point], index) => {
    visits[index + 1] = seen.add(board.cellAt(point)).size;
  });
  return visits;
}

/** From amber for the first visits to violet for the last, clear of the path's blue. */
const [FIRST_HUE, HUE_SPAN] = [45, -126];

/**
 * @param {Maze} traced
 * @param {string} asked
 * @returns {string} The solver that ran. Another stands in for one that the maze does not suit.
 */
export function solverOf({ solution, notices = [] }, asked) {
  const wasReplaced = notices.some(({ code }) => code?.startsWith('solver_ignores'));
  return solution?.solver ?? (wasReplaced ? 'another-solver' : asked);
}

/**
 * @param {Board} board
 * @param {Maze} traced
 * @param {string} solver
 * @returns {Replay}
 */
export function solvingReplay(board, traced, solver) {
  const events = traced.trace?.solve ?? [];
  const visits = countVisits(board, events);
  const plain = mazeScene(board);

  /** @type {(pen: Pen, index: number) => void} */
  function paintVisit({ context, colors, sees, scale }, index) {
    const [kind, point] = events[index];
    const [x, y] = board.centerOf(point);
    if (!sees(x, y)) return;
    const hue = Math.round(FIRST_HUE + HUE_SPAN * index / events.length);
    context.fillStyle = kind === 'visit' ? `hsl(${hue} ${colors['visit-tone']})` : colors.spent;
    // Paint over a smoothed edge would show a fringe of the colour beneath it.
    const radius = (board.maze.crossings ? 0.24 : 0.32) + (kind === 'visit' ? 0 : 0.02);
    if (board.square || scale < 6) {
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    } else {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }

  /** @type {(pen: Pen, from: number, to: number) => void} */
  function paintVisits(pen, from, to) {
    for (let index = from; index < to; index++) paintVisit(pen, index);
  }

  return {
    title: titleOf(solver),
    solution: traced.solution,
    notices: traced.notices ?? [],
    length: events.length,
    sceneAt: animate(board, events, { ...plain, overlay: (pen) => plain.overlay(pen) }, paintVisits,
      (marks) => ({ ...plain, marks, path: board.solutionPath(traced) })),
    tallyAt(step) {
      const tally = `${counted(visits[Math.min(step, events.length)], 'cell')} visited`;
      return step < events.length ? tally : `${tally} · ${outcomeOf(traced)}`;
    },
  };
}
