/** Turns a call into a request, and its reply into a value, whatever carries the two. */

/** @import {Problem} from './schemas.js' */

/**
 * @typedef {object} Reply
 * @property {number} status
 * @property {string} type The media type.
 * @property {string | Uint8Array} content Bytes for a binary format, such as PNG, and else text.
 */

/**
 * @callback Transport
 * @param {string} command
 * @param {string} query
 * @param {string | Uint8Array<ArrayBuffer> | undefined} body
 * @returns {Promise<Reply>}
 */

/** @typedef {object | string | null | undefined} Options */

export class MazedError extends Error {
  name = 'MazedError';

  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * A point or a list is parted by commas, and a list of points by semicolons.
 * @param {string} name
 * @param {unknown} value
 * @returns {string}
 */
function spell(name, value) {
  if (Array.isArray(value)) {
    return value.map((item) => spell(name, item)).join(Array.isArray(value[0]) ? ';' : ',');
  }
  // Any text is a seed, so a Date or NaN would give a maze, and not the one that was meant.
  const isPlain = ['string', 'boolean', 'bigint'].includes(typeof value) || Number.isFinite(value);
  if (!isPlain) throw new TypeError(`${name} must be text, a number, a boolean or a list of them.`);
  return String(value);
}

/** @param {Options} options */
function queryOf(options) {
  if (typeof options === 'string' || options instanceof URLSearchParams) {
    return String(new URLSearchParams(options));
  }
  if (typeof (options ?? {}) !== 'object') {
    throw new TypeError('The options must be an object, as in { w: 18, h: 10 }.');
  }
  const given = Object.entries(options ?? {}).filter(([, value]) => (value ?? null) !== null);
  return String(new URLSearchParams(given.map(([name, value]) => [name, spell(name, value)])));
}

/** @param {unknown} value */
function toJson(value) {
  const text = JSON.stringify(value);
  // A typed array comes out as an object. Looking at each value is slow, so it is done only then.
  return text.includes('{"0":')
    ? JSON.stringify(value, (_, item) =>
      (ArrayBuffer.isView(item) ? Array.from(/** @type {Uint8Array} */ (item)) : item))
    : text;
}

/**
 * @param {any} body
 * @returns {Promise<string | Uint8Array<ArrayBuffer>>}
 */
async function bodyOf(body) {
  if (typeof body === 'string') return body;
  if (body instanceof ArrayBuffer) return new Uint8Array(body);
  if (ArrayBuffer.isView(body)) {
    const buffer = /** @type {ArrayBuffer} */ (body.buffer);
    return new Uint8Array(buffer, body.byteOffset, body.byteLength);
  }
  if (typeof body?.arrayBuffer === 'function') return new Uint8Array(await body.arrayBuffer());
  if (typeof body?.then === 'function') throw new TypeError('This is a promise: await it first.');
  if (typeof body !== 'object' || !body) {
    throw new TypeError(`Expected an object, text or bytes, and got ${body ? typeof body : body}.`);
  }
  return toJson(body);
}

/**
 * @param {Transport} transport
 * @param {string} command
 * @param {Options} options
 * @param {unknown} [body] Only `maze` may go without.
 * @returns {Promise<any>}
 */
export async function call(transport, command, options, body) {
  const query = queryOf(options);
  const sent = command === 'maze' && (body ?? null) === null ? undefined : await bodyOf(body);
  const { status, type, content } = await transport(command, query, sent);
  const isJson = typeof content === 'string' && /^application\/(problem\+)?json/.test(type);
  const value = isJson ? JSON.parse(content) : content;
  if (status !== 200) throw new MazedError(value);
  return value;
}

/**
 * @param {Transport} transport
 * @param {Options} options With the mask, which is the body of the request.
 */
export function generate(transport, options) {
  if (!options || typeof options !== 'object' || !('mask' in options)) {
    return call(transport, 'maze', options);
  }
  const { mask, ...rest } = options;
  return call(transport, 'maze', rest, Array.isArray(mask) ? mask.join('\n') : mask);
}
