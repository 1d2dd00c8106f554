/** The page's state, which lives in its address. */

/** @import {State} from '../types.js' */

/** These can be long or private, so they go in the fragment, which no server or log sees. */
const BODIES = ['mask', 'text', 'file', 'drawing'];

/** The address has a ticket in place of a longer body. Back and Reload redeem it; a link cannot. */
const LONGEST_LINKED_BODY = 65536;
const TICKET = /^left-out-\d{12}$/;
const MOST_BODIES_HELD = 8;

/** @type {Map<string, string>} By ticket, the longest unused first. */
const held = new Map();

/** @type {() => void} */
let listener = () => {};

/** @type {string | undefined} The control that made this history entry, if it is still at work. */
let currentRun;

/** @param {() => void} onChange */
export function watchAddress(onChange) {
  listener = onChange;
  addEventListener('popstate', () => {
    currentRun = undefined;
    onChange();
  });
}

/** Shows the same state afresh. */
export const retry = () => listener();

/** @param {string} [body] */
export const fitsInLink = (body = '') => body.length <= LONGEST_LINKED_BODY;

/**
 * Whether this came from a link that was too short for the body itself.
 * @param {string} [body]
 */
export const wasLeftOut = (body = '') => TICKET.test(body);

/** @param {string} body */
function ticketFor(body) {
  const [ticket = `left-out-${Math.random().toFixed(12).slice(2)}`] = [...held]
    .find(([, other]) => other === body) ?? [];
  // A body in use goes to the back of the line, or it would lose the ticket that it just got.
  held.delete(ticket);
  held.set(ticket, body);
  if (held.size > MOST_BODIES_HELD) held.delete([...held.keys()][0]);
  return ticket;
}

/** @param {string} ticket */
function redeem(ticket) {
  if (!held.has(ticket) && history.state?.[ticket]) held.set(ticket, history.state[ticket]);
  return held.get(ticket) ?? ticket;
}

/** @returns {State} */
export function readAddress() {
  return Object.fromEntries([location.search, location.hash]
    .flatMap((part) => [...new URLSearchParams(part.slice(1))])
    .filter(([, value]) => value)
    .map(([name, value]) => [name, wasLeftOut(value) ? redeem(value) : value]));
}

/** @param {State} state */
export function linkTo(state) {
  const query = new URLSearchParams();
  const fragment = new URLSearchParams();
  for (const [name, value] of Object.entries(state)) {
    if (!value) continue;
    const part = BODIES.includes(name) ? fragment : query;
    part.set(name, fitsInLink(value) ? value : ticketFor(value));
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
    .map((body) => [ticketFor(body), body]);
  try {
    history[method](Object.fromEntries(bodies), '', linkTo(state));
  } catch {
    // The browser's history is full. The bodies are still held until the page is reloaded.
    history[method](null, '', linkTo(state));
  }
}

/**
 * Shows a new state, from which Back returns.
 * @param {State} changes
 * @param {string} [run] Changes that follow each other under one name share a step of history.
 */
export function navigate(changes, run) {
  const state = readAddress();
  if (Object.entries(changes).some(([name, value]) => value !== (state[name] ?? ''))) {
    write(changes, run && run === currentRun ? 'replaceState' : 'pushState');
    currentRun = run;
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
 * Notes what the page shows already.
 * @param {State} changes
 */
export function record(changes) {
  write(changes, 'replaceState');
}
