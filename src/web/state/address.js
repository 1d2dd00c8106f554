/**
 * The page's state, which lives in its address: choices in the query, and request bodies in the
 * fragment.
 *
 * A body that is too long for a link, such as a photo, has a placeholder in the address. The body
 * itself is kept in memory and in the history entry, so Back and Reload find it but a link cannot.
 */

/** @import {State} from '../types.js' */

/** These can be long or private, so they go in the fragment, which no server or log sees. */
const BODIES = ['mask', 'text', 'file', 'drawing', 'blurb', 'copyright', 'instructions'];

const LONGEST_LINKED_BODY = 65536;
const PLACEHOLDER = /^left-out-\d{12}$/;
const MOST_LONG_BODIES = 8;

/** @type {Map<string, string>} By placeholder, the least recently used first. */
const longBodies = new Map();

/** @type {() => void} */
let listener = () => {};

/** @type {string | undefined} The group of the change that made this history entry. */
let currentGroup;

/** @param {() => void} onChange */
export function watchAddress(onChange) {
  listener = onChange;
  addEventListener('popstate', () => {
    currentGroup = undefined;
    onChange();
  });
}

/** Shows the same state afresh. */
export const retry = () => listener();

/** @param {string} [body] */
export const fitsInLink = (body = '') => body.length <= LONGEST_LINKED_BODY;

/**
 * Whether this is only a placeholder, as in a link from someone else.
 * @param {string} [body]
 */
export const wasLeftOut = (body = '') => PLACEHOLDER.test(body);

/** @param {string} body */
function placeholderFor(body) {
  const [placeholder = `left-out-${Math.random().toFixed(12).slice(2)}`] = [...longBodies]
    .find(([, other]) => other === body) ?? [];
  // Setting it anew makes it the most recently used, so it is not the next to be dropped.
  longBodies.delete(placeholder);
  longBodies.set(placeholder, body);
  if (longBodies.size > MOST_LONG_BODIES) longBodies.delete([...longBodies.keys()][0]);
  return placeholder;
}

/** @param {string} placeholder */
function bodyFor(placeholder) {
  const saved = history.state?.[placeholder];
  if (saved && !longBodies.has(placeholder)) longBodies.set(placeholder, saved);
  return longBodies.get(placeholder) ?? placeholder;
}

/** @returns {State} */
export function readAddress() {
  return Object.fromEntries([location.search, location.hash]
    .flatMap((part) => [...new URLSearchParams(part.slice(1))])
    .filter(([, value]) => value)
    .map(([name, value]) => [name, wasLeftOut(value) ? bodyFor(value) : value]));
}

/** @param {State} state */
export function linkTo(state) {
  const query = new URLSearchParams();
  const fragment = new URLSearchParams();
  for (const [name, value] of Object.entries(state)) {
    if (!value) continue;
    const part = BODIES.includes(name) ? fragment : query;
    part.set(name, fitsInLink(value) ? value : placeholderFor(value));
  }
  return `?${query}${String(fragment) && `#${fragment}`}`;
}

/**
 * @param {State} changes An empty value removes its member.
 * @param {'pushState' | 'replaceState'} method
 */
function write(changes, method) {
  const state = { ...readAddress(), ...changes };
  const bodies = Object.values(state).filter((value) => !fitsInLink(value))
    .map((body) => [placeholderFor(body), body]);
  try {
    history[method](Object.fromEntries(bodies), '', linkTo(state));
  } catch {
    // The browser's history is full. The bodies stay in memory until the page is reloaded.
    history[method](null, '', linkTo(state));
  }
}

/**
 * Shows a new state, from which Back returns.
 * @param {State} changes
 * @param {string} [group] Changes of one group in a row, such as a slider's, are one step back.
 */
export function navigate(changes, group) {
  const state = readAddress();
  if (Object.entries(changes).some(([name, value]) => value !== (state[name] ?? ''))) {
    write(changes, group && group === currentGroup ? 'replaceState' : 'pushState');
    currentGroup = group;
  }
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
 * Writes to the address what the page shows already, and redraws nothing.
 * @param {State} changes
 */
export function record(changes) {
  write(changes, 'replaceState');
}
