/** Lets the user move the start and the goal: by dragging one, or by tapping and choosing. */

import { byId, find } from '../controls/dom.js';
import { distance } from './geometry.js';
import { FINGER_REACH, TAP_SLOP } from './gestures.js';
import { paintDisc, paintGoal } from './paint.js';

/** @import {Board} from './board.js' */
/** @import {Stage} from './stage.js' */
/** @import {Pen, Point, Scene} from '../types.js' */
/** @typedef {'start' | 'goal'} End */
/** @typedef {{center: Point, value: string}} Spot Where an end can be, and its name in a query. */

/**
 * @typedef {object} MovableEnds Where the ends of a maze or a picture are, and how to move them.
 * @property {Record<End, Point>} centers
 * @property {(point: Point) => Spot | undefined} spotAt Nothing, if no end can be there.
 * @property {(end: End, value: string) => void} place
 */

/** @type {End[]} */
export const ENDS = ['start', 'goal'];

/**
 * @param {Pen} pen
 * @param {End} end
 * @param {Point} center
 */
export function paintEnd(pen, end, center) {
  const pixels = 8;
  if (end === 'start') paintDisc(pen, center, pen.colors.start, pixels);
  else paintGoal(pen, center, pixels);
}

/**
 * @param {Board} board
 * @param {MovableEnds['place']} place
 * @returns {MovableEnds}
 */
export function endsOnBoard(board, place) {
  const { start, goal, cells, centers } = board.maze;
  return {
    centers: { start: board.centerOf(start), goal: board.centerOf(goal) },
    spotAt(point) {
      const cell = board.cellNear(point);
      return cell === undefined ? undefined : { center: centers[cell], value: String(cells[cell]) };
    },
    place,
  };
}

/**
 * @param {Stage} stage
 * @param {Point} pixel
 */
function openMenuAt({ canvas }, [x, y]) {
  const menu = byId('ends-menu');
  menu.hidden = false;
  const gap = 16;
  const { offsetWidth: width, offsetHeight: height } = menu;
  const left = Math.max(0, Math.min(canvas.clientWidth - width, x - width / 2));
  const top = y > height + gap ? y - height - gap : y + gap;
  menu.style.translate = `${left}px ${canvas.offsetTop + top}px`;
}

/**
 * Shows a scene whose ends can be moved until the signal aborts.
 * @param {Stage} stage
 * @param {{scene: Scene, caption: string, ends: MovableEnds}} subject
 * @param {AbortSignal} signal
 */
export function showWithMovableEnds(stage, { scene, caption, ends }, signal) {
  const menu = byId('ends-menu');
  /** @type {End | undefined} */
  let carried;
  /** @type {Spot | undefined} Where the carried end has got to, or what the menu asks about. */
  let spot;
  /** @type {Point} */
  let pressed = [0, 0];

  function drop() {
    carried = spot = undefined;
    menu.hidden = true;
    stage.redraw();
  }

  /**
   * @param {Point} point
   * @param {End[]} taken The ends whose places it may not be.
   */
  function freeSpotAt(point, taken) {
    const found = ends.spotAt(point);
    const isOn = (/** @type {End} */ end) =>
      found && distance(found.center, ends.centers[end]) * stage.view.scale < TAP_SLOP;
    return taken.some(isOn) ? undefined : found;
  }

  /** @param {End | undefined} end */
  function put(end) {
    if (end && spot) ends.place(end, spot.value);
    drop();
  }

  stage.tool = {
    grab(point) {
      drop();
      pressed = point;
      /** @param {End} end */
      const gap = (end) => distance(ends.centers[end], point);
      const nearest = gap('start') <= gap('goal') ? 'start' : 'goal';
      if (gap(nearest) < Math.max(0.5, FINGER_REACH / stage.view.scale)) carried = nearest;
      return Boolean(carried);
    },
    drag(point) {
      // A finger that only trembles is tapping.
      if (spot || distance(point, pressed) * stage.view.scale > TAP_SLOP) {
        spot = freeSpotAt(point, ENDS.filter((end) => end !== carried)) ?? spot;
      }
    },
    release() {
      if (carried) put(carried);
    },
    cancel: drop,
    tap(point, pixel) {
      carried = undefined;
      spot = freeSpotAt(point, ENDS);
      if (spot) openMenuAt(stage, pixel);
      stage.redraw();
    },
    key({ key }) {
      if (key === 'Escape') drop();
      return false;
    },
  };
  for (const end of ENDS) {
    find(`[data-end="${end}"]`, HTMLElement, menu)
      .addEventListener('click', () => put(end), { signal });
  }
  signal.addEventListener('abort', drop);

  /** @param {Pen} pen */
  function overlay(pen) {
    scene.overlay?.(pen);
    if (spot && carried) paintEnd(pen, carried, spot.center);
    else if (spot) paintDisc(pen, spot.center, pen.colors.walker);
  }
  stage.show({ ...scene, overlay }, caption);
}
