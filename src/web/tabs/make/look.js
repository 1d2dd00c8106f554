/**
 * Draws a maze's walls in the look of its sheet, such as the round corners that young ages get.
 *
 * The canvas knows only the plain look. For any other, the service draws the maze as an SVG, in
 * black on white, and its layers are painted here in the colours of the theme.
 */

import { tintOf, usePaint } from '../../canvas/paint.js';
import { fetchFile, Problem } from '../../state/api.js';

/** @import {Board} from '../../canvas/board.js' */
/** @import {Pen, Scene, Source} from '../../types.js' */

/** The layers that lie beneath the stairs, the keys and the ends, which the canvas draws itself. */
const LAYERS = '#ground, #rock, #solution, .room-door, #walls, #rim, #retraced, #passages, #rooms, '
  + '#mouths, #bridges';
/** The SVG's pixels to a cell. */
const CELL = 64;
/** A layer is painted in one go, so a larger maze would hold up the page. It is drawn plain. */
const MOST_CELLS = 10000;

/** @type {{board: Board, key: string, backdrop?: Scene['backdrop']} | undefined} */
let last;

/**
 * @param {Pen} pen
 * @param {Element} layer
 * @param {string} given Its colour in the SVG, as #rrggbb.
 */
function colorOf(pen, layer, given) {
  if (layer.id === 'solution') return tintOf(pen, pen.colors.path, 60);
  if (layer.matches('.room-door')) return tintOf(pen, pen.colors.mud, 50);
  const darkness = 100 - parseInt(given.slice(1, 3), 16) / 2.55;
  return tintOf(pen, pen.colors.wall, Math.round(darkness));
}

/**
 * @param {string} text An SVG that has the maze in its middle.
 * @param {Board} board
 * @returns {Scene['backdrop']}
 */
function backdropFrom(text, board) {
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  const [left, top] = /** @type {const} */ (['width', 'height'])
    .map((side) => (board[side] - Number(svg.getAttribute(side)) / CELL) / 2);
  const layers = [...svg.querySelectorAll(LAYERS)].flatMap((layer) =>
    [...layer.children].map((path) => ({ layer, path: new Path2D(path.getAttribute('d') ?? '') })));

  return (pen) => {
    const { context } = pen;
    context.save();
    context.transform(1 / CELL, 0, 0, 1 / CELL, left, top);
    context.lineCap = context.lineJoin = 'round';
    for (const { layer, path } of layers) {
      const [fill, stroke, width] = ['fill', 'stroke', 'stroke-width']
        .map((name) => layer.getAttribute(name) ?? 'none');
      usePaint(pen, colorOf(pen, layer, fill === 'none' ? stroke : fill));
      context.lineWidth = Number(width);
      if (fill !== 'none') context.fill(path);
      if (stroke !== 'none') context.stroke(path);
    }
    context.restore();
    return [];
  };
}

/**
 * @param {Source} source
 * @param {Board} board Its maze.
 * @param {{look?: string, solved: boolean}} choices With no look, it is the one that the age gives.
 * @param {AbortSignal} signal
 * @returns {Promise<Scene['backdrop'] | undefined>} Nothing if the plain drawing will do.
 */
export async function backdropInLook(source, board, { look, solved }, signal) {
  const { maze } = board;
  look ??= new URLSearchParams((source.history ?? maze).query).get('look') ?? 'plain';
  if (look === 'plain' || maze.cells.length > MOST_CELLS) return undefined;
  // The canvas draws a solution's line, but a hidden picture lies beneath the walls.
  const solution = String(solved && Boolean(maze.reveal));
  const key = `${look} ${solution}`;
  if (last?.board !== board || last.key !== key) {
    const query = { format: 'svg', look, solution, markers: 'none', cell: String(CELL) };
    const file = await fetchFile(source.call(query), signal).catch((error) => {
      // A link's look may be misspelt, and its maze is to be seen all the same.
      if (!(error instanceof Problem && error.isRefusal)) throw error;
    });
    const text = await file?.blob.text();
    signal.throwIfAborted();
    last = { board, key, backdrop: text ? backdropFrom(text, board) : undefined };
  }
  return last.backdrop;
}
