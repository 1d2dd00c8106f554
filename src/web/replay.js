/** Turns traces into scenes that can be shown at any step. */

import { mazeScene, paintDisc, paintEnds, wallWidth } from './paint.js';
import { counted, figure, outcomeOf, titleOf } from './words.js';

/** @import {Board} from './board.js' */
/** @import {Maze, Pen, Scene, TraceEvent} from './types.js' */

/**
 * @typedef {object} Replay
 * @property {string} title
 * @property {number} length
 * @property {(step: number) => Scene} sceneAt
 * @property {(step: number) => string} tallyAt
 */

/**
 * @param {Board} board
 * @param {TraceEvent[]} events
 * @param {Scene['backdrop']} backdrop
 * @param {(pen: Pen, index: number) => void} paintEvent
 * @param {(marks: Scene['marks']) => Scene} ending
 * @returns {Replay['sceneAt']}
 */
function animate(board, events, backdrop, paintEvent, ending) {
  let shown = 0;
  /** @type {Scene['marks']} */
  const marks = {
    count: () => shown,
    paint(pen, from, to) {
      for (let index = from; index < to; index++) paintEvent(pen, index);
    },
  };
  /** @param {Pen} pen */
  function overlay(pen) {
    paintEnds(pen, board);
    if (!shown) return;
    const [, cell, head = cell] = events[shown - 1];
    paintDisc(pen, board.centerOf(head), pen.colors.walker);
  }
  const running = { extent: board, backdrop, marks, overlay };
  const finished = ending(marks);
  return (step) => {
    shown = Math.min(step, events.length);
    return shown < events.length ? running : finished;
  };
}

/**
 * Digging corridors out of rock needs only the cells' centres, so it suits every shape.
 * @param {Pen} pen
 * @param {Board} board
 * @param {TraceEvent} event
 */
function paintCarving(pen, board, [kind, cell, other = cell]) {
  const [x, y] = board.centerOf(cell);
  const [toX, toY] = board.centerOf(other);
  if (!pen.sees(x, y)) return;
  const { context } = pen;
  const wall = board.maze.moves ? 0 : wallWidth(pen);
  context.fillStyle = context.strokeStyle = pen.colors[kind === 'open' ? 'tunnel' : 'rock'];
  if (board.square) {
    // An opening spans both cells; a closing is the wall that lies across the middle of them.
    const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
    const [width, height] = kind === 'open'
      ? [across + 1 - wall, down + 1 - wall]
      : [down + wall, across + wall];
    context.fillRect((x + toX - width) / 2, (y + toY - height) / 2, width, height);
    return;
  }
  context.lineWidth = 0.58;
  context.lineCap = 'round';
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(toX, toY);
  context.stroke();
}

/**
 * @param {Board} board
 * @param {Maze} traced
 * @returns {Replay}
 */
export function carvingReplay(board, traced) {
  const { initial, generate: events = [] } = traced.trace ?? {};
  /** @param {Pen} pen */
  function backdrop(pen) {
    const { context, colors } = pen;
    const rim = wallWidth(pen) / 2;
    const margin = board.square ? rim : 0.4;
    context.fillStyle = colors.rock;
    context.fillRect(-margin, -margin, board.width + 2 * margin, board.height + 2 * margin);
    context.fillStyle = colors.tunnel;
    if (initial === 'open') {
      context.fillRect(rim, rim, board.width - 2 * rim, board.height - 2 * rim);
    }
    return [];
  }
  return {
    title: titleOf(traced.algorithm ?? ''),
    length: events.length,
    sceneAt: animate(board, events, backdrop,
      (pen, index) => paintCarving(pen, board, events[index]), () => mazeScene(board)),
    tallyAt: (step) => `${figure(step)} of ${counted(events.length, 'change')}`,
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
    const radius = kind === 'visit' ? 0.32 : 0.34;
    if (board.square || scale < 6) {
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    } else {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }

  return {
    title: titleOf(solver),
    length: events.length,
    sceneAt: animate(board, events, plain.backdrop, paintVisit,
      (marks) => ({ ...plain, marks, path: board.solutionPath(traced) })),
    tallyAt(step) {
      const tally = `${counted(visits[Math.min(step, events.length)], 'cell')} visited`;
      return step < events.length ? tally : `${tally} · ${outcomeOf(traced)}`;
    },
  };
}
