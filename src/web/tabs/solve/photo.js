/** Solves a picture of a maze, and shows the route on it. */

import { ENDS, paintEnd, showWithMovableEnds } from '../../canvas/ends-tool.js';
import { middleOf } from '../../canvas/geometry.js';
import { paintAtOnce, paintPath } from '../../canvas/paint.js';
import { decodePicture, pictureScene } from '../../canvas/picture.js';
import { showHeadline } from '../../controls/readouts.js';
import { fetchFile, Problem } from '../../state/api.js';
import { askForEnds, CAPTION, offerLikelyEnds, pixelAt, placeEnds } from './photo-ends.js';
import { routeColorOn } from './route-color.js';

/** @import {OwnMaze} from '../../state/own-maze.js' */
/** @import {Picture} from '../../canvas/picture.js' */
/** @import {Stage} from '../../canvas/stage.js' */
/** @import {Maze, Pen} from '../../types.js' */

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
 * @param {Stage} stage
 * @param {Picture} picture
 * @param {NonNullable<Maze['picture']>} answer
 * @param {AbortSignal} signal
 */
function showRoute(stage, picture, { start, goal, path }, signal) {
  const centers = { start: middleOf(start), goal: middleOf(goal) };
  const color = routeColorOn(picture);
  /** @param {Pen} pen */
  function overlay(pen) {
    const strokes = path ? [path.map(middleOf)] : [];
    // The white edge sets the route off from a picture of any colour.
    paintAtOnce(paintPath(pen, strokes, 'white', 5));
    paintAtOnce(paintPath(pen, strokes, color, 3));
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
