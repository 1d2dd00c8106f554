/** The page's state, which lives in its address. */

import { Problem } from './api.js';

/** @import {State} from './types.js' */

/** These can be long or private, so they go in the fragment, which no server or log sees. */
const BODIES = ['mask', 'text', 'file', 'drawing'];

/** A longer body stays in the history entry alone: Back and Reload find it, a link does not. */
const LONGEST_LINKED_BODY = 65536;

/** @type {() => void} */
let listener = () => {};

/** @param {() => void} onChange */
export function watchAddress(onChange) {
  listener = onChange;
  addEventListener('popstate', onChange);
}

/** @returns {State} */
export function readAddress() {
  const members = [location.search, location.hash]
    .flatMap((part) => [...new URLSearchParams(part.slice(1))]);
  return { ...Object.fromEntries(members.filter(([, value]) => value)), ...history.state };
}

/** @param {string} [body] */
export const fitsInLink = (body = '') => body.length <= LONGEST_LINKED_BODY;

/** @param {State} state */
export function linkTo(state) {
  const query = new URLSearchParams();
  const fragment = new URLSearchParams();
  for (const [name, value] of Object.entries(state)) {
    if (value && fitsInLink(value)) (BODIES.includes(name) ? fragment : query).set(name, value);
  }
  return `?${query}${String(fragment) && `#${fragment}`}`;
}

/**
 * @param {State} changes An empty value removes its member.
 * @param {'pushState' | 'replaceState'} method
 */
function write(changes, method) {
  const state = { ...readAddress(), ...changes };
  const unlinked = Object.entries(state).filter(([, value]) => !fitsInLink(value));
  try {
    history[method](Object.fromEntries(unlinked), '', linkTo(state));
  } catch (error) {
    if (!unlinked.length) throw error;
    throw new Problem({ detail: 'That is more than this browser can hold. Call the API.' }, 413);
  }
}

/**
 * Shows a new state, from which Back returns.
 * @param {State} changes
 */
export function navigate(changes) {
  const state = readAddress();
  const differs = Object.entries(changes).some(([name, value]) => value !== (state[name] ?? ''));
  if (differs) write(changes, 'pushState');
  listener();
}

/**
 * Shows a new state in place of this one, for changes too small to be worth a step of history.
 * @param {State} changes
 */
export function amend(changes) {
  record(changes);
  listener();
}

/**
 * Notes what the page shows already.
 * @param {State} changes
 */
export function record(changes) {
  write(changes, 'replaceState');
}
