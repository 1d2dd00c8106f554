/** Solves a picture of a maze, and shows the route on it. */

import { ENDS, paintEnd, showWithMovableEnds } from '../../canvas/ends-tool.js';
import { distance, middleOf } from '../../canvas/geometry.js';
import { paintAtOnce, paintLabel, paintPath } from '../../canvas/paint.js';
import { decodePicture, pictureScene } from '../../canvas/picture.js';
import { paintRings, RING_RADIUS } from '../../canvas/rings.js';
import { byId, find } from '../../controls/dom.js';
import { choiceButtons } from '../../controls/problem-box.js';
import { showHeadline } from '../../controls/readouts.js';
import { navigate } from '../../state/address.js';
import { fetchFile, Problem } from '../../state/api.js';
import { NO_ENDS } from '../../state/own-maze.js';

/** @import {End} from '../../canvas/ends-tool.js' */
/** @import {OwnMaze} from '../../state/own-maze.js' */
/** @import {Picture} from '../../canvas/picture.js' */
/** @import {Stage} from '../../canvas/stage.js' */
/** @import {Maze, Pen, Point} from '../../types.js' */

const CAPTION = 'Your picture';

/**
 * @type {{packed: string, page?: string, picture: Picture} | undefined}
 *   Reused, so that its zoom is kept.
 */
let shown;

/** @param {OwnMaze} own */
const isShown = (own) => shown?.packed === own.packed && shown.page === own.page;

/**
 * The service reads formats that browsers do not, and chooses the size of an SVG or a PDF.
 * @param {OwnMaze} own
 * @param {AbortSignal} signal
 */
async function drawnByService(own, signal) {
  const call = own.call({ format: 'png', overlay: 'true', solution: 'false', markers: 'none' });
  return decodePicture((await fetchFile(call, signal)).blob);
}

/**
 * @param {OwnMaze} own
 * @param {AbortSignal} signal
 */
async function pictureOf(own, signal) {
  if (!shown || !isShown(own)) {
    const picture = await decodePicture(new Blob([own.body]))
      .catch(() => drawnByService(own, signal));
    signal.throwIfAborted();
    shown = { packed: own.packed, page: own.page, picture };
  }
  return shown.picture;
}

/**
 * @param {Picture} picture
 * @param {Point} point
 * @returns {Point | undefined}
 */
const pixelAt = ({ width, height }, [x, y]) =>
  (x >= 0 && y >= 0 && x < width && y < height ? [Math.floor(x), Math.floor(y)] : undefined);

/**
 * Both are stated, or the service might choose the other one anew.
 * @param {Record<End, Point | string>} ends
 */
function placeEnds({ start, goal }) {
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
function offerLikelyEnds(problem, candidates, signal) {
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
function askForEnds(stage, picture, candidates, doubts) {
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

/**
 * @param {Stage} stage
 * @param {Picture} picture
 * @param {NonNullable<Maze['picture']>} answer
 * @param {AbortSignal} signal
 */
function showRoute(stage, picture, { start, goal, path }, signal) {
  const centers = { start: middleOf(start), goal: middleOf(goal) };
  /** @param {Pen} pen */
  function overlay(pen) {
    const strokes = path ? [path.map(middleOf)] : [];
    // The white edge sets the route off from a picture of any colour.
    paintAtOnce(paintPath(pen, strokes, 'white', 5));
    paintAtOnce(paintPath(pen, strokes, pen.colors.path, 3));
    for (const end of ENDS) paintEnd(pen, end, centers[end]);
  }
  showWithMovableEnds(stage, {
    scene: { ...pictureScene(picture), overlay },
    caption: CAPTION,
    ends: {
      centers,
      spotAt(point) {
        const pixel = pixelAt(picture, point);
        return pixel && { center: middleOf(pixel), value: String(pixel) };
      },
      place: (end, value) => placeEnds({ start, goal, [end]: value }),
    },
  }, signal);
}

/**
 * The picture stays on show if it cannot be solved.
 * @param {Stage} stage
 * @param {OwnMaze} own
 * @param {AbortSignal} signal
 * @returns {Promise<Maze | undefined>} Nothing while the user has yet to point at the ends.
 */
export async function solvePhoto(stage, own, signal) {
  if (!isShown(own)) stage.clear(CAPTION);
  showHeadline('Looking for the way…');
  const picture = await pictureOf(own, signal);
  stage.show(pictureScene(picture), CAPTION);
  try {
    const maze = await own.solve(signal);
    // The service halves a very large picture for showing, but counts in its full size.
    picture.width = maze.picture?.width ?? picture.width;
    picture.height = maze.picture?.height ?? picture.height;
    if (maze.picture) showRoute(stage, picture, maze.picture, signal);
    return maze;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { candidates, pixel } = error.facts;
    // The rings may lie outside the part that was zoomed in on.
    stage.zoomBy(0);
    if (pixel) askForEnds(stage, picture, [], [pixel]);
    if (!candidates) throw error;
    showHeadline('The ends are not clear. Tap the start.', 'doubt');
    askForEnds(stage, picture, candidates, []);
    offerLikelyEnds(error, candidates, signal);
    return undefined;
  }
}
