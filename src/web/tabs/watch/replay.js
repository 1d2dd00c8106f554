/** Turns traces into scenes that can be shown at any step. */

import { SIDES } from '../../canvas/geometry.js';
import { mazeScene, paintRock } from '../../canvas/maze-scene.js';
import { paintEachCell, repaintCell } from '../../canvas/paint-cells.js';
import { paintDisc } from '../../canvas/paint.js';
import { counted, figure } from '../../wording/counting.js';
import { outcomeOf, titleOf } from '../../wording/words.js';
import { walkPainter } from './random-walk.js';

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
 * @param {(pen: Pen, from: number, to: number) => void} paintEvents
 * @param {(marks: Scene['marks']) => Scene} ending
 * @returns {Replay['sceneAt']}
 */
function animate(board, events, beginning, paintEvents, ending) {
  let shown = 0;
  const marks = { count: () => shown, paint: paintEvents };
  /** @param {Pen} pen */
  function overlay(pen) {
    beginning.overlay(pen, shown);
    if (!shown) return;
    const [, cell, head = cell] = events[shown - 1];
    paintDisc(pen, board.centerOf(head), pen.colors.walker);
  }
  const running = { ...beginning, marks, overlay };
  const finished = ending(marks);
  return (step) => {
    shown = Math.min(step, events.length);
    return shown < events.length ? running : finished;
  };
}

/**
 * @param {Board} board
 * @param {number} cell
 * @returns {number[]} The squares beside it.
 */
function squaresBeside(board, cell) {
  const { cells, width, height } = board.maze;
  return SIDES.map(([across, down]) => [cells[cell][0] + across, cells[cell][1] + down])
    .filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)
    .map(([x, y]) => board.cellAt([x, y]));
}

/**
 * @param {Board} board
 * @param {Maze} traced
 * @returns {Replay}
 */
export function carvingReplay(board, traced) {
  const { initial, generate = [], walk, walk_steps: walked = 0 } = traced.trace ?? {};
  const events = walk ?? generate;
  const isChange = (/** @type {number} */ index) => events[index][0] !== 'step';
  const pairs = events.map(([, one, other = one]) => [board.cellAt(one), board.cellAt(other)]);
  /** @type {number[][]} For each cell, the events that change it. */
  const changes = board.maze.cells.map(() => []);
  /** How many of the events before each are changes. */
  const counts = new Uint32Array(events.length + 1);
  pairs.forEach((pair, index) => {
    counts[index + 1] = counts[index] + Number(isChange(index));
    if (isChange(index)) pair.forEach((cell) => changes[cell].push(index));
  });

  /** @type {(pen: Pen, cell: number, step: number) => void} */
  function paintCellAt(pen, cell, step) {
    if (!pen.sees(...board.maze.centers[cell])) return;
    const open = new Set(initial === 'open' ? squaresBeside(board, cell) : []);
    for (const index of changes[cell].filter((change) => change < step)) {
      const other = pairs[index].find((end) => end !== cell) ?? cell;
      open[events[index][0] === 'open' ? 'add' : 'delete'](other);
    }
    repaintCell(pen, board, cell, [...open]);
  }

  /** @type {(pen: Pen, from: number, to: number) => void} */
  function paintChanges(pen, from, to) {
    const changed = pairs.slice(from, to).filter((_, index) => isChange(from + index));
    for (const cell of new Set(changed.flat())) paintCellAt(pen, cell, to);
  }

  /** @param {Pen} pen */
  const backdrop = (pen) => (initial === 'open'
    ? paintEachCell(pen, board, (cell) => paintCellAt(pen, cell, 0))
    : paintRock(pen, board));
  const plain = mazeScene(board);
  const paintWalk = walk && walkPainter(board, events, pairs, traced.algorithm === 'wilson');
  /** @type {(pen: Pen, shown: number) => void} */
  function overlay(pen, shown) {
    paintWalk?.(pen, shown);
    plain.overlay(pen);
  }
  const kept = events.length - generate.length;
  const detail = `The random walk takes ${figure(walked)} steps, of which the first `
    + `${figure(kept)} are shown. A smaller maze shows it all.`;
  return {
    title: titleOf(traced.algorithm ?? ''),
    notices: kept < walked ? [{ detail }] : [],
    length: events.length,
    sceneAt: animate(board, events, { ...plain, backdrop, overlay }, paintChanges, () => plain),
    tallyAt: (step) => `${figure(counts[step])} of ${counted(generate.length, 'change')}`
      + (walk ? ` · ${counted(step - counts[step], 'step')} walked` : ''),
  };
}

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
