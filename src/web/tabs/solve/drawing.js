/** Solves a grid while the user draws on it. */

import { brushFor, DrawnGrid } from '../../canvas/drawn-grid.js';
import { navigate } from '../../state/address.js';

/** @import {Tool} from '../../canvas/gestures.js' */
/** @import {OwnMaze} from '../../state/own-maze.js' */
/** @import {Stage} from '../../canvas/stage.js' */
/** @import {Place} from '../../types.js' */

/** @type {DrawnGrid | undefined} Reused, so that the zoom and the cursor outlast a stroke. */
let lastGrid;

/**
 * @param {Stage} stage
 * @param {DrawnGrid} grid
 * @param {string} drawing As it is in the address.
 * @param {() => void} show
 * @returns {Tool}
 */
function drawingTool(stage, grid, drawing, show) {
  const commit = () => navigate({ drawing: String(grid) });
  return {
    grab(point) {
      if (!grid.begin(point)) return false;
      show();
      return true;
    },
    drag(point) {
      grid.extend(point);
      show();
    },
    release: commit,
    cancel() {
      grid.restore(drawing);
      show();
    },
    key({ key }) {
      if (!grid.press(key)) return false;
      stage.view.follow(grid.cursor);
      if (String(grid) !== drawing) commit();
      return true;
    },
  };
}

/**
 * The drawing stays on show if it cannot be solved.
 * @param {Stage} stage
 * @param {OwnMaze} own
 * @param {string | undefined} brush
 * @param {AbortSignal} signal
 */
export async function solveDrawing(stage, own, brush, signal) {
  const drawing = own.packed;
  const stated = new DrawnGrid(drawing);
  if (lastGrid?.width !== stated.width || lastGrid.height !== stated.height) lastGrid = stated;
  const grid = lastGrid;
  grid.restore(drawing);
  grid.brush = brushFor(brush);

  /** @type {{path?: Place[]}} */
  const answer = {};
  // Once the next stroke has begun, the path might run through its walls.
  const show = () =>
    stage.show(grid.scene(String(grid) === drawing ? answer.path : undefined), 'Your drawing');
  stage.tool = drawingTool(stage, grid, drawing, show);
  show();
  const maze = await own.solve(signal);
  answer.path = maze.solution?.path;
  show();
  return maze;
}
