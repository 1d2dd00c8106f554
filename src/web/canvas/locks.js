/** A maze's doors and keys, each pair with a letter and a colour. */

/** @import {Board} from './board.js' */
/** @typedef {{door: number, key: number, letter: string, color: string}} Lock */

/** The service's letters, which leave out the E and G that mark a goal. */
const LOCK_LETTERS = 'ABCDFHIJKLMN';
/** As in the service's pictures. */
const LOCK_COLORS = [
  '#c2410c', '#7e22ce', '#0e7490', '#be185d', '#4d7c0f', '#78350f', '#1e3a8a', '#a16207', '#475569',
  '#065f46', '#881337', '#6366f1',
];

/**
 * @param {Board} board
 * @returns {Lock[]}
 */
export function locksOf(board) {
  const locks = (board.maze.locks ?? [])
    .map(({ door, key }) => ({ door: board.cellAt(door), key: board.cellAt(key) }));
  const keys = [...new Set(locks.map(({ key }) => key))];
  return locks.map((lock) => {
    const index = keys.indexOf(lock.key);
    return { ...lock, letter: LOCK_LETTERS[index], color: LOCK_COLORS[index] };
  });
}
