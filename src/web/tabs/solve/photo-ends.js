/** Asks the user where a picture's ends are, when the service cannot tell. */

import { ENDS, paintEnd } from '../../canvas/ends-tool.js';
import { distance, middleOf } from '../../canvas/geometry.js';
import { paintLabel } from '../../canvas/paint.js';
import { pictureScene } from '../../canvas/picture.js';
import { paintRings, RING_RADIUS } from '../../canvas/rings.js';
import { byId, find } from '../../controls/dom.js';
import { choiceButtons } from '../../controls/problem-box.js';
import { showHeadline } from '../../controls/readouts.js';
import { navigate } from '../../state/address.js';
import { NO_ENDS } from '../../state/own-maze.js';

/** @import {End} from '../../canvas/ends-tool.js' */
/** @import {Picture} from '../../canvas/picture.js' */
/** @import {Stage} from '../../canvas/stage.js' */
/** @import {Problem} from '../../state/api.js' */
/** @import {Pen, Point} from '../../types.js' */

export const CAPTION = 'Your picture';

/**
 * @param {Picture} picture
 * @param {Point} point
 * @returns {Point | undefined}
 */
export const pixelAt = ({ width, height }, [x, y]) =>
  (x >= 0 && y >= 0 && x < width && y < height ? [Math.floor(x), Math.floor(y)] : undefined);

/**
 * Both are stated, or the service might choose the other one anew.
 * @param {Record<End, Point | string>} ends
 */
export function placeEnds({ start, goal }) {
  navigate({ ...NO_ENDS, my_start_pixel: String(start), my_goal_pixel: String(goal) });
}

/**
 * Numbers the rings from 1, each on a tag that sits on its rim.
 * @param {Pen} pen
 * @param {Point[]} pixels
 */
function paintNumbers(pen, pixels) {
  const pixel = 1 / pen.scale;
  pixels.map(middleOf).forEach(([x, y], index) => {
    /** @type {Point} */
    const tag = [x + RING_RADIUS * pixel, y];
    pen.context.fillStyle = pen.colors.walker;
    pen.context.beginPath();
    pen.context.arc(...tag, 9 * pixel, 0, 2 * Math.PI);
    pen.context.fill();
    paintLabel(pen, String(index + 1), tag, { size: 12 * pixel, color: 'black', align: 'center' });
  });
}

/**
 * Offers the service's choices of ends, named by their rings, since few can picture a pixel.
 * @param {Problem} problem
 * @param {Point[]} candidates
 * @param {AbortSignal} signal
 */
export function offerLikelyEnds(problem, candidates, signal) {
  const buttons = choiceButtons(problem, (parameters) => {
    const [start, goal] = ENDS.map((end) =>
      candidates.findIndex((pixel) => String(pixel) === parameters.get(`${end}_pixel`)) + 1);
    if (start && goal) return `From ${start} to ${goal}`;
    if ([...parameters].length > 1 || !(start || goal)) return undefined;
    return start ? `Start at ${start}` : `End at ${goal}`;
  });
  const box = byId('likely-ends');
  find('div', HTMLElement, box).replaceChildren(...buttons);
  box.hidden = !buttons.length;
  box.scrollIntoView({ block: 'nearest' });
  signal.addEventListener('abort', () => {
    box.hidden = true;
  });
}

/**
 * @param {Stage} stage
 * @param {Picture} picture
 * @param {Point[]} candidates
 * @param {Point[]} doubts Ringed, but with no number.
 */
export function askForEnds(stage, picture, candidates, doubts) {
  /** @type {Point | undefined} */
  let start;
  stage.tool = {
    grab: () => false,
    drag() {},
    tap(point) {
      const [nearest] = candidates
        .filter((candidate) => distance(candidate, point) * stage.view.scale < RING_RADIUS);
      const pixel = nearest ?? pixelAt(picture, point);
      if (!pixel) return;
      if (start) {
        placeEnds({ start, goal: pixel });
      } else {
        start = pixel;
        showHeadline('Now tap the goal.', 'doubt');
        stage.redraw();
      }
    },
  };

  /** @param {Pen} pen */
  function overlay(pen) {
    paintRings(pen, [...candidates, ...doubts].map(middleOf));
    paintNumbers(pen, candidates);
    if (start) paintEnd(pen, 'start', middleOf(start));
  }
  stage.show({ ...pictureScene(picture), overlay }, CAPTION);
}
