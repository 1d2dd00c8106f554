/** Shows a maze that was refused, with a ring round the place that the refusal names. */

import { middleOf } from '../../canvas/geometry.js';
import { mazeScene } from '../../canvas/maze-scene.js';
import { paintRings } from '../../canvas/rings.js';
import { Problem } from '../../state/api.js';
import { loadBoard } from '../../state/mazes.js';
import { NO_ENDS, OwnMaze } from '../../state/own-maze.js';

/** @import {Stage} from '../../canvas/stage.js' */
/** @import {Catalog, Scene, State} from '../../types.js' */

/** In characters: as much as can be read on a phone, and the least room that it is set in. */
const [MOST_COLUMNS, MOST_LINES, LEAST_COLUMNS, LEAST_LINES] = [41, 13, 16, 6];
/** The width of a character, in lines. */
const PITCH = 0.6;

/**
 * @param {string[]} items
 * @param {number} index
 * @param {number} most
 * @returns {number} Where a run of so many begins, with the index as near its middle as can be.
 */
const windowStart = (items, index, most) =>
  Math.max(0, Math.min(index - (most >> 1), items.length - most));

/**
 * @param {string} text
 * @param {number} line From 0.
 * @param {number} column From 0, in characters.
 * @returns {Scene}
 */
function textScene(text, line, column) {
  const lines = text.split(/\r\n?|\n/);
  const top = windowStart(lines, line, MOST_LINES);
  const shown = lines.slice(top, top + MOST_LINES)
    .map((each) => [...each.slice(0, 2 * (column + MOST_COLUMNS))]);
  const left = windowStart(shown[line - top] ?? [], column, MOST_COLUMNS);
  const rows = shown.map((row) => row.slice(left, left + MOST_COLUMNS));
  const columns = Math.max(column - left + 1, ...rows.map((row) => row.length));
  const width = PITCH * (Math.max(LEAST_COLUMNS, columns) + 2);
  const height = Math.max(LEAST_LINES, rows.length) + 1;
  return {
    extent: { width, height, left: (PITCH * columns - width) / 2, top: (rows.length - height) / 2 },
    backdrop({ context, colors }) {
      // Browsers round very small type, so it is set large and then scaled.
      const setAt = 20;
      context.save();
      context.scale(1 / setAt, 1 / setAt);
      context.font = `${0.9 * setAt}px ui-monospace, Menlo, Consolas, monospace`;
      context.fillStyle = colors.wall;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      rows.forEach((row, y) => row.forEach((character, x) =>
        context.fillText(character, (x + 0.5) * PITCH * setAt, (y + 0.5) * setAt, PITCH * setAt)));
      context.restore();
      return [];
    },
    overlay: (pen) => paintRings(pen, [[(column - left + 0.5) * PITCH, line - top + 0.5]], 0.6),
  };
}

/**
 * @param {Stage} stage
 * @param {unknown} error
 * @param {State} state
 * @param {Catalog} catalog
 * @param {AbortSignal} signal
 */
export async function showFault(stage, error, state, catalog, signal) {
  stage.clear();
  if (!(error instanceof Problem) || !error.isRefusal) return;
  const { line, column = 1, point } = error.facts;
  if (line) {
    const { body } = new OwnMaze(state, catalog);
    const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
    // UTF-16 would be shown as nonsense.
    if (text.includes('\0')) return;
    stage.show(textScene(text, line - 1, column - 1), `Your text, with a ring on line ${line}`);
  } else if (point && Object.keys(NO_ENDS).some((name) => state[name])) {
    const board = await loadBoard(new OwnMaze({ ...state, ...NO_ENDS }, catalog), signal)
      .catch(() => undefined);
    if (!board?.maze.moves || signal.aborted) return;
    stage.show({ ...mazeScene(board), overlay: (pen) => paintRings(pen, [middleOf(point)], 0.6) },
      `Your maze, with a ring at column ${point[0]}, row ${point[1]}`);
  }
}
