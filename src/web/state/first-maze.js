/** Chooses what the address leaves open, when the page is first shown. */

import { USUAL_AGE } from './ages.js';
import { MAZE_MEMBERS } from './recipe.js';

/** @import {State} from '../types.js' */

/** Short enough to read out to a class. */
export const randomSeed = () => String(Math.floor(Math.random() * 900000) + 100000);

export const isNarrowScreen = () => innerWidth < 600;

/**
 * The age or the size, and the seed, with defaults for those that the address lacks. Once they are
 * in it, its link gives the same maze on any screen.
 * @param {State} state
 * @returns {State}
 */
export function missingFrom(state) {
  const seed = state.seed ?? randomSeed();
  const size = state.shape === 'polar' ? undefined : state.size;
  // An age would change the maze of a link that has none, so only an empty address is given one.
  const namesNothing = ['seed', ...MAZE_MEMBERS].every((name) => !state[name]);
  if (namesNothing || (state.age && !size)) return { age: state.age ?? USUAL_AGE, seed };
  const [w, h = w] = size?.split('x') ?? (isNarrowScreen() ? ['14', '14'] : ['30', '20']);
  return { w: state.w ?? w, h: state.h ?? h, seed };
}
