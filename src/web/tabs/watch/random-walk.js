/** Paints the random walk of Wilson's and Aldous and Broder's algorithms. */

import { paintAtOnce, paintPath } from '../../canvas/paint.js';

/** @import {Board} from '../../canvas/board.js' */
/** @import {Pen, TraceEvent} from '../../types.js' */

/** How many of the latest steps are shown of Aldous and Broder's walk. */
const TAIL = 12;

/**
 * @param {number[]} cells
 * @returns {number[]} The same walk with each loop rubbed out as it closes.
 */
function withoutLoops(cells) {
  const lastVisits = new Map(cells.map((cell, index) => [cell, index]));
  const kept = [];
  for (let index = 0; index < cells.length; index = (lastVisits.get(cells[index]) ?? index) + 1) {
    kept.push(cells[index]);
  }
  return kept;
}

/**
 * @param {Board} board
 * @param {TraceEvent[]} events
 * @param {number[][]} pairs The two cells of each event.
 * @param {boolean} erasesLoops Whether each walk, without its loops, is then carved.
 * @returns {(pen: Pen, shown: number) => void}
 */
export function walkPainter(board, events, pairs, erasesLoops) {
  const isStep = (/** @type {number} */ index) => events[index]?.[0] === 'step';

  /** @param {number} shown */
  function cellsAt(shown) {
    // What has been carved since the last step is no longer a part of the walk.
    let last = shown - 1;
    while (last >= 0 && !isStep(last)) last--;
    const carved = shown - 1 - last;
    if (last < 0 || (!erasesLoops && carved > 1)) return [];
    const steps = [];
    for (let at = last; at >= 0 && (erasesLoops ? isStep(at) : steps.length < TAIL); at--) {
      if (isStep(at)) steps.push(pairs[at]);
    }
    steps.reverse();
    const cells = [steps[0][0], ...steps.map(([, to]) => to)];
    return erasesLoops ? withoutLoops(cells).slice(carved) : cells;
  }

  return (pen, shown) => {
    const cells = cellsAt(shown);
    if (cells.length > 1) paintAtOnce(paintPath(pen, board.strokesAlong(cells), pen.colors.walker));
  };
}
