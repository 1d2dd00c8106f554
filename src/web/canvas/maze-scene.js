/** The scene of a whole maze. */

import { fillCell, paintEachCell, paintWovenCell } from './paint-cells.js';
import { featuresPainter } from './paint-features.js';
import { paintWalls } from './paint-walls.js';
import { costPainter, paintDisc, paintGoal, paintGridLines, tintOf } from './paint.js';

/** @import {Board} from './board.js' */
/** @import {Lock} from './locks.js' */
/** @import {Pen, Scene} from '../types.js' */

/**
 * @param {Pen} pen
 * @param {Board} board
 */
function* paintTerrain(pen, board) {
  const { costs, levels, cells, centers } = board.maze;
  if (!costs) return;
  const floors = /** @type {number[][][]} */ (levels ? costs : [costs]);
  const ofCells = cells.map(([x, y, z = 0]) => floors[z][y][x]);
  const paintCost = costPainter(ofCells);
  yield* paintEachCell(pen, board, (cell) =>
    paintCost(pen, centers[cell], ofCells[cell], (color) => fillCell(pen, board, cell, color)));
}

/**
 * The maze before anything is carved out of it.
 * @param {Pen} pen
 * @param {Board} board
 */
export function* paintRock(pen, board) {
  if (board.maze.moves) {
    pen.context.fillStyle = pen.colors.tile;
    pen.context.fillRect(0, 0, board.width, board.height);
  } else {
    yield* paintEachCell(pen, board, (cell) => fillCell(pen, board, cell, pen.colors.rock));
  }
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {boolean} [reveals] Whether to shade the solution, so that the picture in it shows.
 */
function* paintMaze(pen, board, reveals) {
  const { moves, crossings, doors, solution, algorithm } = board.maze;
  if (moves || crossings) yield* paintRock(pen, board);
  if (crossings) {
    yield* paintEachCell(pen, board,
      (cell) => paintWovenCell(pen, board, cell, board.neighborsOf(cell)));
    return;
  }
  const shaded = new Set((reveals ? solution?.path : doors)?.map((place) => board.cellAt(place)));
  const shade = reveals ? tintOf(pen, pen.colors.path, 60) : tintOf(pen, pen.colors.mud, 50);
  if (moves || reveals) {
    yield* paintEachCell(pen, board,
      (cell) => fillCell(pen, board, cell, shaded.has(cell) ? shade : pen.colors.floor));
  }
  yield* paintTerrain(pen, board);
  if (!moves) yield* paintWalls(pen, board);
  // A generated maze has an outer wall to show where it ends.
  else if (!algorithm) paintGridLines(pen, board);
}

/**
 * @param {Board} board
 * @param {boolean} [solved]
 * @returns {Omit<Scene, 'overlay'>
 *   & {overlay: (pen: Pen, isUnlocked?: (lock: Lock) => boolean) => void}}
 */
export function mazeScene(board, solved = false) {
  const { moves, reveal, start, goal, goals = [goal] } = board.maze;
  const reveals = solved && reveal && !moves;
  const paintFeatures = featuresPainter(board);
  return {
    extent: board,
    backdrop: (pen) => paintMaze(pen, board, reveals),
    path: solved && !reveals ? board.solutionPath() : undefined,
    overlay(pen, isUnlocked) {
      paintFeatures(pen, isUnlocked);
      paintDisc(pen, board.centerOf(start), pen.colors.start);
      for (const place of goals) paintGoal(pen, board.centerOf(place));
    },
  };
}
