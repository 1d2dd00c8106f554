/** What to tell a player: in the line above the maze, and through a screen reader. */

import { difference } from '../canvas/geometry.js';
import { counted, figure, listed } from '../wording/counting.js';
import { DIRECTIONS, waysOf } from './steering.js';

/** @import {Board} from '../canvas/board.js' */
/** @import {Way} from './steering.js' */
/** @import {Walk} from './walk.js' */

/** A longer solution is no use to a listener. */
const MOST_STEPS_TOLD = 500;

/** @param {Way} way */
function keysOf({ heading, then, alone }) {
  if (then === undefined || alone !== undefined) return DIRECTIONS[alone ?? heading];
  return `${DIRECTIONS[heading]} then ${DIRECTIONS[then]}`;
}

/**
 * @param {number[]} step
 * @param {string[][]} names Of the two ways along each axis.
 */
const legsOf = (step, names) => listed(names.flatMap((ways, axis) => {
  const length = Math.round(Math.abs(step[axis]));
  return length ? [`${figure(length)} ${ways[Number(step[axis] > 0)]}`] : [];
}));

/** @param {Walk} walk */
function bearingsOf({ board, center }) {
  const gone = difference(center, board.centerOf(board.maze.start));
  const legs = legsOf(gone, [['west', 'east'], ['north', 'south']]);
  return legs ? `You are ${legs} of the start.` : 'This maze never ends. Roam as far as you like.';
}

/** @param {Walk} walk */
function adviceOn({ board: { maze }, locks, here, ways, passed }) {
  const key = locks.find((lock) => lock.key === here);
  if (key) return `You have key ${key.letter.toLowerCase()}, which opens door ${key.letter}.`;
  if (ways.some(({ climb }) => climb)) return 'Stairs! Tap the dot, or press R or F.';
  if (maze.via?.[passed]) return `Lead the dot through point ${passed + 1}, then to the diamond.`;
  const extras = [
    locks.length && 'Round keys open square doors.',
    maze.levels && 'Triangles are stairs.',
    maze.wrap && 'Arrows at the edge lead round.',
    maze.crossings && 'You can pass under bridges.',
  ];
  return `Lead the dot to the diamond. ${extras.find(Boolean) ?? ''}`.trim();
}

/**
 * @param {Walk} walk
 * @param {number | null} fewest The steps of the shortest way, if there is a way.
 * @returns {[text: string, tone?: 'good' | 'doubt']}
 */
export function commentOn(walk, fewest) {
  const steps = counted(walk.steps, 'step');
  if ('endless' in walk.board) return [bearingsOf(walk)];
  if (walk.choices.length) {
    const keys = walk.choices.map(({ then = 0 }) => DIRECTIONS[then]).join(' or ');
    return [`The way forks. Now press ${keys}.`, 'doubt'];
  }
  if (fewest === null) return ['This maze has no way through.', 'doubt'];
  if (walk.arrived && walk.steps > fewest) {
    return [`You made it in ${steps}. The shortest way takes ${figure(fewest)}.`, 'good'];
  }
  if (walk.arrived) return [`Perfect! ${steps}, and there is no shorter way.`, 'good'];
  if (!walk.lockedDoor) return [adviceOn(walk)];
  const { letter } = walk.lockedDoor;
  return [`Door ${letter} is locked. Fetch key ${letter.toLowerCase()} first.`, 'doubt'];
}

/**
 * What a sighted player sees around the dot: each way by its key, and what is known of it.
 * @param {Walk} walk
 */
export function surroundingsOf(walk) {
  const { ways, locks, cells, here, target } = walk;
  const told = ways.map((way) => {
    const door = locks.find((lock) => lock.door === way.cell);
    const notes = [
      way.isBack ? 'back' : cells.includes(way.cell) && 'walked',
      way.cell === target && 'goal',
      door && `${walk.hasKeyTo(door) ? 'open' : 'locked'} door ${door.letter}`,
      way.tunnels && 'under a bridge',
      way.wraps && 'round the edge',
    ].filter(Boolean);
    return keysOf(way) + (notes.length ? ` (${notes.join(', ')})` : '');
  });
  const isDeadEnd = ways.length === 1 && ways[0].isBack;
  const key = locks.find((lock) => lock.key === here);
  return [
    key && `You have key ${key.letter}.`, isDeadEnd && 'Dead end.',
    `Ways: ${told.join(', ') || 'none'}.`,
  ].filter(Boolean).join(' ');
}

/**
 * Where the walker is bound, as the crow flies.
 * @param {Walk} walk
 */
export function placeOf(walk) {
  const { board: { maze }, here, target, center, passed } = walk;
  if (target === undefined) return bearingsOf(walk);
  const name = maze.via?.[passed] ? `Point ${passed + 1}` : 'The goal';
  const [floor, itsFloor] = [here, target].map((cell) => (maze.cells[cell][2] ?? 0) + 1);
  if (floor !== itsFloor) return `${name} is on floor ${itsFloor}, and you are on floor ${floor}.`;
  const ahead = difference(maze.centers[target], center);
  const legs = legsOf(ahead, [['left', 'right'], ['up', 'down']]);
  return `${name} is ${legs || (here === target ? 'here' : 'beside you')}.`;
}

/**
 * The name of the canvas, unless the page gives one.
 * @param {Board} board
 */
export function nameOf(board) {
  const { cells, levels, moves } = board.maze;
  if ('endless' in board) return 'An endless maze';
  const size = counted(cells.length, moves ? 'floor tile' : 'cell');
  return `A maze of ${size}${levels ? ` on ${levels} floors` : ''}`;
}

/**
 * The solution as the keys that would walk it.
 * @param {Board} board
 */
export function solutionOf(board) {
  const { solution } = board.maze;
  if (!solution) return 'There is no solution to show.';
  const told = `The solution has ${counted(solution.steps, 'step')}`;
  if (!solution.steps || solution.steps > MOST_STEPS_TOLD) return `${told}.`;
  const cells = solution.path.map((place) => board.cellAt(place));
  /** @type {[keys: string, times: number][]} */
  const runs = [];
  cells.slice(1).forEach((next, index) => {
    const [keys] = waysOf(board, cells[index], cells[index - 1])
      .filter(({ cell }) => cell === next).map(keysOf);
    if (runs.at(-1)?.[0] !== keys) runs.push([keys, 0]);
    runs[runs.length - 1][1]++;
  });
  const moves = runs.map(([keys, times]) => (times > 1 ? `${keys} ${times}` : keys));
  return `${told}: ${moves.join(', ')}.`;
}
