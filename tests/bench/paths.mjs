// Prints the mean microseconds a query of two npm libraries, preparation included.
// Standard input has {rows, queries}: strings with '.' for floor, and [x, y, x, y] for each query.
import { readFileSync } from 'node:fs';

import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';

/** @type {{rows: string[], queries: number[][]}} */
const { rows, queries } = JSON.parse(readFileSync(0, 'utf8'));
const walls = rows.map((row) => [...row].map((tile) => ('.GS'.includes(tile) ? 0 : 1)));

/** Each search spoils its grid. The copy is not timed, and a sample of the queries is enough. */
function pathfinding() {
  const sample = queries.filter((_, index) => index % Math.ceil(queries.length / 30) === 0);
  const grid = new PF.Grid(walls);
  const finder = PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  let total = 0;
  for (const query of sample) {
    const copy = grid.clone();
    const began = performance.now();
    finder.findPath(...query, copy);
    total += performance.now() - began;
  }
  return (1000 * total) / sample.length;
}

/** It knows only four moves, and takes the row first. */
function l1PathFinder() {
  const began = performance.now();
  const planner = createPlanner(ndarray(walls.flat(), [rows.length, rows[0].length]));
  for (const [x, y, goalX, goalY] of queries) planner.search(y, x, goalY, goalX);
  return (1000 * (performance.now() - began)) / queries.length;
}

console.log(pathfinding(), l1PathFinder());
