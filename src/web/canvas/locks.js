/** A maze's doors and keys, each pair with a letter and a colour. */

/** @import {Board} from './board.js' */
/** @typedef {{door: number, key: number, letter: string, color: string}} Lock */

/** The service's letters, which leave out the E and G that mark a goal. */
const LOCK_LETTERS = 'ABCDFHIJKLMN';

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
    return { ...lock, letter: LOCK_LETTERS[index], color: `hsl(${275 + 137 * index} 70% 38%)` };
  });
}
