/** The scene of a maze that is being walked: the trail, the dot, and the signs that guide it. */

import { clamp, difference, distance, moved, scaled } from '../canvas/geometry.js';
import { mazeScene } from '../canvas/maze-scene.js';
import { paintAtOnce, paintDisc, paintLabel, paintPath, traceLine } from '../canvas/paint.js';
import { isPlain } from './steering.js';

/** @import {View} from '../canvas/view.js' */
/** @import {Pen, Point, Scene} from '../types.js' */
/** @import {Game} from './game.js' */
/** @import {Walk} from './walk.js' */

/** By heading. */
const DIAGONAL_KEYS = ' C Z Q E';

/**
 * A disc with a white letter on it, or an arrow.
 * @param {Pen} pen
 * @param {Point} center
 * @param {string | number} sign The letter, or the arrow's angle.
 * @param {string} color
 * @param {number} radius
 */
function paintSign(pen, center, sign, color, radius) {
  const { context } = pen;
  context.save();
  context.translate(...center);
  context.scale(radius, radius);
  context.beginPath();
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
  if (typeof sign === 'string') {
    paintLabel(pen, sign, [0, 0], { size: 1.4, color: 'white', align: 'center' });
  } else {
    context.rotate(sign);
    context.beginPath();
    traceLine(pen, [[-0.55, 0], [0.5, 0]]);
    traceLine(pen, [[0.05, -0.48], [0.55, 0], [0.05, 0.48]]);
    context.strokeStyle = 'white';
    context.lineWidth = 0.26;
    context.lineCap = context.lineJoin = 'round';
    context.stroke();
  }
  context.restore();
}

/**
 * Marks the passages with their keys, at a fork or where one would not guess them.
 * @param {Pen} pen
 * @param {Walk} walk
 */
function paintKeys(pen, { board, center, ways, choices }) {
  const radius = clamp(8 / pen.scale, 0.19, 0.3);
  const level = ways.filter(({ climb }) => !climb);
  if (!board.square && level.length < 3 && level.every(isPlain)) return;
  for (const { gate, heading, then = heading } of choices.length ? choices : level) {
    if (board.square && heading % 2 === 0) continue;
    const at = moved(center, scaled(gate, 1 + 0.16 / Math.hypot(...gate)));
    const angle = (choices.length ? then : heading) * Math.PI / 4;
    paintSign(pen, at, board.square ? DIAGONAL_KEYS[heading] : angle, pen.colors.sign, radius);
  }
}

/**
 * Points, from the edge of the view, to a goal that is out of sight.
 * @param {Pen} pen
 * @param {Walk} walk
 * @param {View} view
 */
function paintSignpost(pen, { board, target }, view) {
  if (target === undefined) return;
  const [x, y] = view.pixelOf(board.maze.centers[target]);
  /** @type {(inset: number) => Point} */
  const within = (inset) =>
    [clamp(x, inset, view.width - inset), clamp(y, inset, view.height - inset)];
  if (!distance(within(0), [x, y])) return;
  const [across, down] = difference([x, y], [view.width / 2, view.height / 2]);
  paintSign(pen, view.pointAt(within(16)), Math.atan2(down, across), pen.colors.goal,
    11 / view.scale);
}

/**
 * @param {Game} game
 * @param {View} view
 * @returns {Scene}
 */
export function walkScene(game, view) {
  const { walk } = game;
  const scene = mazeScene(walk.board);
  return {
    ...scene,
    focus: () => walk.center,
    overlay(pen) {
      paintAtOnce(paintPath(pen, game.trail, pen.colors.trail));
      scene.overlay(pen, (lock) => walk.hasKeyTo(lock));
      paintDisc(pen, walk.center, pen.colors.walker);
      if (!walk.arrived && (game.showsKeys || walk.choices.length)) paintKeys(pen, walk);
      paintSignpost(pen, walk, view);
    },
  };
}
