/** Calls the service. Every URL is relative, so the page works under any path prefix. */

/** @import {Call} from './types.js' */

/** A failure in words that are fit to show, and where its cause lies. */
export class Problem extends Error {
  /** @param {{detail: string, parameter?: string, line?: number, column?: number}} members */
  constructor({ detail, parameter, line, column }, status = 0) {
    super(detail);
    this.parameter = parameter;
    this.line = line;
    this.column = column;
    this.blamesBody = [413, 415, 422].includes(status);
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

/** @param {Response} response */
async function problemOf(response) {
  // A proxy that refuses a request answers in HTML of its own.
  const members = response.headers.get('Content-Type')?.includes('problem+json')
    ? await response.json()
    : { detail: `The server answered ${response.status} ${response.statusText}`.trim() + '.' };
  return new Problem(members, response.status);
}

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
    if (!response.ok) throw await problemOf(response);
    const reply = await read(response);
    signal?.throwIfAborted();
    return reply;
  } catch (error) {
    if (error instanceof Problem || signal?.aborted) throw error;
    throw new Problem({ detail: 'The service did not answer. Check the connection and retry.' });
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
export function fetchFile(call, signal) {
  return send(call, async (response) => ({
    blob: await response.blob(),
    warning: response.headers.get('Maze-Warning'),
  }), signal);
}
