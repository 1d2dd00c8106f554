/** Calls the service. Every URL is relative, so the page works under any path prefix. */

import { wordsFor } from '../wording/messages.js';

/** @import {Call, Message} from '../types.js' */

/** A failure. Its message is in the page's words, and its facts are as the service gave them. */
export class Problem extends Error {
  /**
   * @param {Message} facts The page's own problems need only a detail.
   * @param {number} [status] As in HTTP, or 0 if there was no answer.
   * @param {string} [route] That of the request, if the service refused one.
   */
  constructor(facts, status = 400, route = undefined) {
    super(wordsFor(facts));
    this.facts = facts;
    this.status = status;
    this.route = route;
  }

  get blamesBody() {
    return [413, 415, 422].includes(this.status);
  }

  /** Whether the request itself is at fault, so that sending it again cannot help. */
  get isRefusal() {
    return this.status === 400 || this.blamesBody;
  }
}

/** @param {Call} call */
export function urlOf({ route, query = {} }) {
  const url = new URL(route, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value) url.searchParams.set(name, value);
  }
  return url.href;
}

/**
 * @param {Call} call For a PDF.
 * @param {number} number From 1.
 * @returns {Call} For that page of it, as SVG.
 */
export const pageOf = (call, number) =>
  ({ ...call, query: { ...call.query, preview: String(number) } });

/**
 * @param {Call} call
 * @param {{status: number, statusText: string}} reply
 * @param {string | null} type
 * @param {string} text
 */
function problemOf({ route }, { status, statusText }, type, text) {
  // A proxy that refuses a request answers in HTML of its own.
  if (type?.includes('problem+json')) return new Problem(JSON.parse(text), status, route);
  const detail = `The server answered ${status} ${statusText}`.trim() + '.';
  return new Problem({ detail }, status);
}

/** @type {(header: string | null) => Message[]} From Maze-Notices. */
const noticesIn = (header) => JSON.parse(header ?? '[]');

const unanswered = () =>
  new Problem({ detail: 'The service did not answer. Check the connection.' }, 0);

/**
 * Never resolves once the signal has aborted, which keeps a slow reply from replacing a newer one.
 * @template T
 * @param {Call} call
 * @param {(response: Response) => Promise<T>} read
 * @param {AbortSignal} [signal]
 */
async function send(call, read, signal) {
  const { body } = call;
  try {
    const method = body === undefined ? 'GET' : 'POST';
    const response = await fetch(urlOf(call), { method, body, signal });
    if (!response.ok) {
      throw problemOf(call, response, response.headers.get('Content-Type'), await response.text());
    }
    const reply = await read(response);
    signal?.throwIfAborted();
    return reply;
  } catch (error) {
    if (error instanceof Problem || signal?.aborted) throw error;
    throw unanswered();
  }
}

/**
 * @param {Call} call
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export const fetchJson = (call, signal) => send(call, (response) => response.json(), signal);

/**
 * @param {Call} call
 * @param {AbortSignal} [signal]
 */
export const fetchFile = (call, signal) => send(call, async (response) => (
  { blob: await response.blob(), notices: noticesIn(response.headers.get('Maze-Notices')) }
), signal);

/**
 * Holds the page up until the reply has come. It is for printing, which a browser will not put off.
 * @param {Call} call
 * @returns {{text: string, notices: Message[]}}
 */
export function fetchTextAtOnce(call) {
  const request = new XMLHttpRequest();
  request.open(call.body === undefined ? 'GET' : 'POST', urlOf(call), false);
  try {
    request.send(call.body);
  } catch {
    throw unanswered();
  }
  const { status, responseText: text } = request;
  const type = request.getResponseHeader('Content-Type');
  if (status !== 200) throw problemOf(call, request, type, text);
  return { text, notices: noticesIn(request.getResponseHeader('Maze-Notices')) };
}
