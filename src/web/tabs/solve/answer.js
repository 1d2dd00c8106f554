/** Says how the user's maze was read and solved, and how far the answer can be trusted. */

import { ENDS } from '../../canvas/ends-tool.js';
import { byId } from '../../controls/dom.js';
import { showFacts, showHeadline, showNotes } from '../../controls/readouts.js';
import { fetchJson } from '../../state/api.js';
import { counted, figure } from '../../wording/counting.js';
import { capitalized, outcomeOf, sizeOf, titleOf } from '../../wording/words.js';

/** @import {OwnMaze} from '../../state/own-maze.js' */
/** @import {EndSource, Maze} from '../../types.js' */
/** @typedef {NonNullable<Maze['solution']>} Solution */

/** @type {Record<EndSource, string | undefined>} A source that has no words here is a guess. */
export const END_SOURCES = {
  query: 'chosen by you',
  field: 'stated in the maze',
  marker: 'marked in the maze',
  format: 'usual for this format',
  gap: 'a gap in the outer wall',
  'inner corner': undefined,
  center: undefined,
  corner: undefined,
};

/** @param {Solution} solution */
function lengthOf({ steps, cost }) {
  const costing = cost === steps ? '' : `, costing ${figure(Number(cost.toFixed(2)))}`;
  return counted(steps, 'step') + costing;
}

/**
 * @param {Maze} maze
 * @param {Solution | null} best
 * @returns {[text: string, tone: 'good' | 'doubt']}
 */
function verdictOn(maze, best) {
  const { solution, input, notices } = maze;
  if (!solution) return [outcomeOf(maze), 'doubt'];
  const guessed = ENDS.filter((end) => input && !END_SOURCES[input[end]]);
  const doubts = [
    best && best.cost < solution.cost - 1e-6 && `Not the shortest, which takes ${lengthOf(best)}.`,
    guessed.length === 2 && 'Both ends are guesses.',
    guessed.length === 1 && `The ${guessed[0]} is a guess.`,
  ].filter(Boolean);
  if (notices && !doubts.length) doubts.push('Check the note.');
  const found = maze.encoding === 'pixels'
    ? 'Found a route, perhaps not the shortest'
    : `${doubts.length ? 'Found a path of' : 'Solved in'} ${lengthOf(solution)}`;
  return doubts.length ? [`${found}. ${doubts.join(' ')}`, 'doubt'] : [found, 'good'];
}

/**
 * @param {OwnMaze} own
 * @param {Maze} maze
 * @returns {[string, string][]} The facts on how the maze was read.
 */
function readingOf({ wall }, maze) {
  const { input, notices = [] } = maze;
  if (!input) return [];
  const isWallChosen = wall
    && !notices.some(({ code, parameter }) => code === 'parameter_ignored' && parameter === 'wall');
  const pixels = maze.encoding === 'pixels';
  /** @param {'start' | 'goal'} end */
  const whereIs = (end) => {
    const [x, y, z] = maze[end];
    const place = pixels ? `${x} across, ${y} down` : `Column ${x}, row ${y}`;
    const floor = z === undefined ? '' : `, floor ${z + 1}`;
    return `${place}${floor} (${END_SOURCES[input[end]] ?? 'a guess'})`;
  };
  const moves = maze.moves ? `${maze.moves} ways` : 'Along passages';
  return [
    ['Read as', `${titleOf(input.format)}, ${sizeOf(maze)}`],
    ['Walls', isWallChosen ? `“${wall}”, as chosen by you` : capitalized(input.walls)],
    ['Start', whereIs('start')], ['Goal', whereIs('goal')], ['Moves', moves],
  ];
}

/**
 * @param {OwnMaze} own
 * @param {Maze} maze
 * @param {AbortSignal} signal
 */
export async function showAnswer(own, maze, signal) {
  const isUnproven = maze.solution?.shortest === false && maze.encoding !== 'pixels';
  const best = isUnproven
    ? (await fetchJson(own.call({ solver: '', grid: 'false' }), signal)).solution
    : null;
  showHeadline(...verdictOn(maze, best));
  showNotes(byId('solve-notes'), maze.notices);
  showFacts(byId('reading'), own.drawn ? [] : readingOf(own, maze));
}

export function clearAnswer() {
  showNotes(byId('solve-notes'));
  showFacts(byId('reading'), []);
}
