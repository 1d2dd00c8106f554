/** Replays how a maze was carved. */

import { SIDES } from '../../canvas/geometry.js';
import { mazeScene, paintRock } from '../../canvas/maze-scene.js';
import { paintEachCell } from '../../canvas/paint-cells.js';
import { counted, figure } from '../../wording/counting.js';
import { titleOf } from '../../wording/words.js';
import { repaintCell, repaintTile } from './half-carved.js';
import { walkPainter } from './random-walk.js';
import { animate } from './replay.js';

/** @import {Board} from '../../canvas/board.js' */
/** @import {Maze, Pen} from '../../types.js' */
/** @import {Replay} from './replay.js' */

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
    if (board.maze.moves) {
      for (const [kind, tile] of events.slice(from, to)) repaintTile(pen, tile, kind === 'open');
      return;
    }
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
