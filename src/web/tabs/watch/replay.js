/** What the replays of carving and of solving share: a scene that can be shown at any step. */

import { middleOf } from '../../canvas/geometry.js';
import { paintDisc } from '../../canvas/paint.js';

/** @import {Board} from '../../canvas/board.js' */
/** @import {Maze, Message, Pen, Scene, TraceEvent} from '../../types.js' */

/**
 * @typedef {object} Replay
 * @property {string} title
 * @property {number} length
 * @property {(step: number) => Scene} sceneAt
 * @property {(step: number) => string} tallyAt
 * @property {Maze['solution']} [solution] What a solver found.
 * @property {Message[]} notices
 */

/**
 * @param {Board} board
 * @param {TraceEvent[]} events
 * @param {Omit<Scene, 'overlay'> & {overlay: (pen: Pen, shown: number) => void}} beginning
 *   The scene before any event. Its overlay is told how many are shown.
 * @param {(pen: Pen, from: number, to: number) => void} paintEvents
 * @param {(marks: Scene['marks']) => Scene} ending The scene after the last.
 * @returns {Replay['sceneAt']}
 */
export function animate(board, events, beginning, paintEvents, ending) {
  let shown = 0;
  const marks = { count: () => shown, paint: paintEvents };
  /** @param {Pen} pen */
  function overlay(pen) {
    beginning.overlay(pen, shown);
    if (!shown) return;
    const [, cell, head = cell] = events[shown - 1];
    // A tile that is filled in again is no cell of the board.
    paintDisc(pen, board.maze.moves ? middleOf(head) : board.centerOf(head), pen.colors.walker);
  }
  const running = { ...beginning, marks, overlay };
  const finished = ending(marks);
  return (step) => {
    shown = Math.min(step, events.length);
    return shown < events.length ? running : finished;
  };
}
