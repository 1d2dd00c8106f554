/**
 * Decides which key takes which passage, in a cell of any shape.
 *
 * Four arrows must do for passages at any angle. Each passage may have either of the two arrows
 * that point roughly its way, and they are dealt out so that as few passages as can be share one,
 * and each is as near its own as can be. The diagonal keys, and any arrow that is spare, take
 * the nearest way. Where passages still share an arrow, as in a room of hexagons, a second arrow
 * chooses among them. Someone with diagonal keys at hand is spared that, if those tell them apart.
 */

/** @import {Board, Passage} from '../canvas/board.js' */

/** A heading is an index in this list. The first eight are eighths of a turn, clockwise. */
export const DIRECTIONS = /** @type {const} */ ([
  'right', 'down-right', 'down', 'down-left', 'left', 'up-left', 'up', 'up-right',
  'upstairs', 'downstairs',
]);
export const [UPSTAIRS, DOWNSTAIRS] = [8, 9];

/** @typedef {typeof DIRECTIONS[number]} Direction */

/**
 * @typedef {Passage & {cell: number, isBack: boolean}} Exit A passage out of the walker's cell.
 * @typedef {Exit & {heading: number, then?: number, alone?: number}} Way The same with its key. If
 *   that is shared, `then` is the arrow to press next, and `alone` its own of all eight keys.
 */

/** In eighths of a turn: how far a passage may lie from its arrow, and from a spare key. */
const [FARTHEST_ARROW, FARTHEST_SPARE] = [1.7, 1.1];
/** Larger than any sum of squared angles. */
const COST_OF_SHARING = 100;

/**
 * How far clockwise of a heading a passage lies, from -4 to 4.
 * @param {Exit} exit
 * @param {number} heading
 */
const offsetOf = ({ gate: [across, down] }, heading) =>
  ((Math.atan2(down, across) / (Math.PI / 4) - heading + 20) % 8) - 4;

/** @type {(exit: Exit, heading: number) => number} A tie goes to the way on. */
const strayOf = (exit, heading) => Math.abs(offsetOf(exit, heading)) + (exit.isBack ? 0.02 : 0);

/** @param {Way} way Whether its arrow is the one that points most nearly along it. */
export const isPlain = (way) => Math.abs(offsetOf(way, way.heading)) < 1;

/**
 * Tries every way to deal the arrows, of which there are at most two to the power of eight.
 * @param {Exit[]} exits
 * @param {number[]} [dealt] The arrows of the first few.
 * @returns {{arrows: number[], cost: number}}
 */
function dealArrows(exits, dealt = []) {
  const exit = exits[dealt.length];
  if (!exit) return { arrows: dealt, cost: 0 };
  return [0, 2, 4, 6]
    .filter((arrow) => Math.abs(offsetOf(exit, arrow)) < FARTHEST_ARROW)
    .map((arrow) => {
      const { arrows, cost } = dealArrows(exits, [...dealt, arrow]);
      const sharers = dealt.filter((other) => other === arrow).length;
      const stray = offsetOf(exit, arrow) ** 2 * (exit.isBack ? 0.99 : 1);
      return { arrows, cost: cost + stray + sharers * COST_OF_SHARING };
    })
    .reduce((best, other) => (other.cost < best.cost ? other : best));
}

/**
 * Gives `then` and `alone` to the ways that share an arrow.
 * @param {Way[]} ways
 * @param {number} arrow
 */
function tellApart(ways, arrow) {
  const sharers = ways.filter((way) => way.heading === arrow)
    .sort((one, other) => offsetOf(one, arrow) - offsetOf(other, arrow));
  if (sharers.length === 1) return;
  // The second arrow turns aside from the first, or is the same for a way that lies straight ahead.
  const ahead = sharers.findIndex((way) => Math.abs(offsetOf(way, arrow)) < 0.25);
  const turns = sharers.length > 2 ? [6, 0, 2, 4] : [ahead === 0 ? 0 : 6, ahead === 1 ? 0 : 2];
  const own = sharers.map((way) => (way === nearestWay(sharers, arrow)
    ? arrow
    : [1, 3, 5, 7].find((diagonal) => waysTowards(ways, diagonal, false)[0] === way)));
  sharers.forEach((way, index) => {
    way.then = (arrow + turns[index]) % 8;
    if (!own.includes(undefined)) way.alone = own[index];
  });
}

/**
 * @param {Board} board
 * @param {number} here
 * @param {number | undefined} before
 * @returns {Exit[]}
 */
export const exitsFrom = (board, here, before) => board.neighborsOf(here)
  .map((cell) => ({ cell, isBack: cell === before, ...board.passage(here, cell) }));

/**
 * @param {Board} board
 * @param {number} here
 * @param {number | undefined} before
 * @returns {Way[]}
 */
export function waysOf(board, here, before) {
  const exits = exitsFrom(board, here, before);
  const level = exits.filter(({ climb }) => !climb);
  // On squares, each passage lies at one of the eight headings.
  const headings = board.square
    ? level.map((exit) => Math.round(offsetOf(exit, 0) + 8) % 8)
    : dealArrows(level).arrows;
  /** @type {Way[]} */
  const ways = level.map((exit, index) => ({ ...exit, heading: headings[index] }));
  for (const heading of new Set(headings)) tellApart(ways, heading);
  const stairs = exits.filter(({ climb }) => climb)
    .map((exit) => ({ ...exit, heading: exit.climb > 0 ? UPSTAIRS : DOWNSTAIRS }));
  return [...ways.sort((one, other) => one.heading - other.heading), ...stairs];
}

/**
 * @param {Way[]} ways
 * @param {number} heading
 */
export const nearestWay = (ways, heading) => [...ways]
  .sort((one, other) => strayOf(one, heading) - strayOf(other, heading))[0];

/**
 * @param {Way[]} ways
 * @param {number} heading
 * @param {boolean} square
 * @returns {Way[]} Those that the key may mean: none, one, or several to choose among.
 */
export function waysTowards(ways, heading, square) {
  const own = ways.filter((way) => way.heading === heading);
  if (own.length || square || heading >= UPSTAIRS) return own;
  const near = ways.filter((way) => !way.climb && strayOf(way, heading) < FARTHEST_SPARE);
  return near.length ? [nearestWay(near, heading)] : [];
}
