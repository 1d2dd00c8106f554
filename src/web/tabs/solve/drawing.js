/** Solves a grid while the user draws on it. */

import { brushFor, Sketch } from '../../canvas/drawn-grid.js';
import { navigate } from '../../state/address.js';

/** @import {Tool} from '../../canvas/gestures.js' */
/** @import {OwnMaze} from '../../state/own-maze.js' */
/** @import {Stage} from '../../canvas/stage.js' */
/** @import {Place} from '../../types.js' */

/** @type {Sketch | undefined} Kept so that its view and its cursor are too. */
let sketch;

/**
 * @param {Stage} stage
 * @param {Sketch} drawn
 * @param {string} drawing As it is in the address.
 * @param {() => void} show
 * @returns {Tool}
 */
function drawingTool(stage, drawn, drawing, show) {
  const commit = () => navigate({ drawing: String(drawn) });
  return {
    grab(point) {
      if (!drawn.begin(point)) return false;
      show();
      return true;
    },
    drag(point) {
      drawn.extend(point);
      show();
    },
    release: commit,
    cancel() {
      drawn.restore(drawing);
      show();
    },
    key({ key }) {
      if (!drawn.press(key)) return false;
      stage.view.follow(drawn.cursor);
      if (String(drawn) !== drawing) commit();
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
  const stated = new Sketch(drawing);
  if (sketch?.width !== stated.width || sketch.height !== stated.height) sketch = stated;
  const drawn = sketch;
  drawn.restore(drawing);
  drawn.brush = brushFor(brush);

  /** @type {{path?: Place[]}} */
  const answer = {};
  // Once the next stroke has begun, the path might run through its walls.
  const show = () =>
    stage.show(drawn.scene(String(drawn) === drawing ? answer.path : undefined), 'Your drawing');
  stage.tool = drawingTool(stage, drawn, drawing, show);
  show();
  const maze = await own.solve(signal);
  answer.path = maze.solution?.path;
  show();
  return maze;
}
