/** What to tell a player about their walk so far. */

import { counted, figure, listed } from '../wording/counting.js';
import { DOWNSTAIRS, UPSTAIRS } from './walk.js';

/** @import {Walk} from './walk.js' */

/** @param {Walk} walk */
function bearingsOf({ board: { maze: { cells, start } }, here }) {
  const legs = [['west', 'east'], ['north', 'south']].flatMap((ways, axis) => {
    const gone = Number(cells[here][axis]) - Number(start[axis]);
    return gone ? [`${figure(Math.abs(gone))} ${ways[Number(gone > 0)]}`] : [];
  });
  return legs.length
    ? `You are ${listed(legs)} of the start.`
    : 'This maze never ends. Roam as far as you like.';
}

/** @param {Walk} walk */
function adviceOn(walk) {
  const { board, locks, here } = walk;
  const key = locks.find((lock) => lock.key === here);
  const exits = walk.exits();
  if (key) return `You have key ${key.letter.toLowerCase()}, which opens door ${key.letter}.`;
  if (exits.has(UPSTAIRS) || exits.has(DOWNSTAIRS)) return 'Stairs! Tap the dot to take them.';
  const extras = [
    locks.length && 'Round keys open square doors.',
    board.maze.levels && 'Triangles are stairs.',
    board.maze.wrap && 'Gaps in the edge lead round.',
    board.maze.crossings && 'You can pass under bridges.',
  ];
  return `Lead the orange dot to the red diamond. ${extras.find(Boolean) ?? ''}`.trim();
}

/**
 * @param {Walk} walk
 * @param {number | undefined} fewest The steps of the shortest way, if there is a way.
 * @returns {[text: string, tone?: 'good' | 'doubt']}
 */
export function commentOn(walk, fewest) {
  const steps = counted(walk.steps, 'step');
  if ('endless' in walk.board) return [bearingsOf(walk)];
  if (fewest === undefined) return ['This maze has no way through.', 'doubt'];
  if (walk.arrived && walk.steps > fewest) {
    return [`You made it in ${steps}. The shortest way takes ${figure(fewest)}.`, 'good'];
  }
  if (walk.arrived) return [`Perfect! ${steps}, and there is no shorter way.`, 'good'];
  if (!walk.lockedDoor) return [adviceOn(walk)];
  const { letter } = walk.lockedDoor;
  return [`Door ${letter} is locked. Fetch key ${letter.toLowerCase()} first.`, 'doubt'];
}
