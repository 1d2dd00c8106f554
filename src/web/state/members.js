/** Small operations on a set of members. An empty value stands for a member that is absent. */

/** @import {State} from '../types.js' */

/**
 * The changes that remove these members.
 * @param {string[]} names
 * @returns {State}
 */
export const cleared = (names) => Object.fromEntries(names.map((name) => [name, '']));

/** @type {(members: State) => State} Only those that have a value. */
export const stated = (members) =>
  Object.fromEntries(Object.entries(members).filter(([, value]) => value));

/** @type {(state: State, changes: State) => State} */
export const after = (state, changes) => stated({ ...state, ...changes });

/** @type {(query: string) => State} */
export const stateIn = (query) => Object.fromEntries(new URLSearchParams(query));

/**
 * The changes that drop each end which is a point, and so may lie outside a maze of another size.
 * @param {State} state
 */
export const withoutPoints = (state) =>
  cleared(['start', 'goal'].filter((end) => /\d/.test(state[end] ?? '')));

/**
 * Respells a point that the user typed, such as "(0, 0)" or "3 4", as the service takes it.
 * @param {string} [text]
 */
export const tidyPoint = (text = '') =>
  (/^[([{\s]*\d+([\s,;]+\d+)+[)\]}\s]*$/.test(text) ? String(text.match(/\d+/g)) : text);
