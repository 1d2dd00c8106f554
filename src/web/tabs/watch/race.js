/** Two solvers side by side: where their mazes go, and which of them wins. */

import { counted, figure } from '../../wording/counting.js';

/** @import {Extent} from '../../types.js' */
/** @import {Replay} from './replay.js' */

/** In pixels, about: what each stage needs for its caption. */
const BAR_HEIGHT = 30;

/**
 * Puts one maze above the other whenever that shows them larger, until the signal aborts.
 * @param {HTMLElement} box
 * @param {Extent} maze
 * @param {AbortSignal} signal
 */
export function arrangeRace(box, maze, signal) {
  /** @type {(width: number, height: number) => number} */
  const scaleIn = (width, height) =>
    Math.min(width / maze.width, (height - BAR_HEIGHT) / maze.height);
  function arrange() {
    const { clientWidth: width, clientHeight: height } = box;
    box.classList.toggle('stacked', scaleIn(width, height / 2) > scaleIn(width / 2, height));
  }
  arrange();
  addEventListener('resize', arrange, { signal });
}

/**
 * The winner is the first to find a path. It is named once it has.
 * @param {Replay[]} replays
 * @param {number} step
 */
export function verdictAt(replays, step) {
  const [one, other] = replays;
  if (one.title === other.title) return `No race: both are ${one.title}.`;
  const [winner, second] = replays.filter(({ solution }) => solution)
    .sort((first, next) => first.length - next.length);
  if (step < (winner?.length ?? Math.max(one.length, other.length))) {
    return 'Which finds a path first?';
  }
  if (!winner) return 'Neither finds a path.';
  const moves = counted(winner.length, 'move');
  if (!second) return `${winner.title} wins, in ${moves}. The other finds no path.`;
  if (second.length === winner.length) return `A tie, at ${moves} each.`;
  const isWorse = (winner.solution?.cost ?? 0) > (second.solution?.cost ?? 0) + 1e-6;
  return `${winner.title} wins, in ${moves} to ${figure(second.length)}`
    + `${isWorse ? ', but with a worse path' : ''}.`;
}
