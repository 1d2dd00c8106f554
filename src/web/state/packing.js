/** Packs a file into the text that the address holds, and unpacks it. */

import { figure } from '../wording/counting.js';
import { wasLeftOut } from './address.js';
import { Problem } from './api.js';

/**
 * @param {Uint8Array} bytes
 * @returns {string} One character for each byte.
 */
export function binaryText(bytes) {
  const piece = 8192;
  let text = '';
  for (let at = 0; at < bytes.length; at += piece) {
    // Spreading the bytes would be several times as slow.
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + piece));
  }
  return text;
}

/**
 * @param {Blob} file
 * @param {number} limit The most bytes that the service takes.
 * @returns {Promise<string>} The file in base64url.
 */
export async function packFile(file, limit) {
  if (!file.size) throw new Problem({ detail: 'That file is empty.' }, 422);
  if (file.size > limit) {
    throw new Problem({ detail: `That file is over the limit of ${figure(limit)} bytes.` }, 413);
  }
  const binary = binaryText(new Uint8Array(await file.arrayBuffer()));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} thing */
export const leftOutProblem = (thing) => new Problem({
  detail: `This link came without its ${thing}, which was too large for a link. `
    + 'Ask for the file, and choose it here.',
}, 422);

/**
 * @param {string} packed
 * @param {string} thing What the file is to the user.
 */
export function unpackFile(packed, thing) {
  if (wasLeftOut(packed)) throw leftOutProblem(thing);
  let binary;
  try {
    binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    throw new Problem({ detail: `The ${thing} in this link is damaged. Choose it again.` }, 422);
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** How each kind of picture begins, in base64url. */
const SIGNATURES = {
  png: /^iVBORw/, jpeg: /^_9j_/, gif: /^R0lGOD/, bmp: /^Qk[0-3].{5}AAAA/, webp: /^UklGR/,
  pdf: /^JVBERi/,
};

/** @param {string} packed */
function isSvg(packed) {
  const start = packed.slice(0, 2048);
  if (!/^[\w-]*$/.test(start) || start.length % 4 === 1) return false;
  const text = new TextDecoder().decode(unpackFile(start, 'file'));
  return /^\s*(<[?!][^>]*>\s*)*<svg[\s>]/.test(text);
}

/** @param {string} packed */
export const pictureTypeOf = (packed) =>
  Object.entries(SIGNATURES).find(([, signature]) => signature.test(packed))?.[0]
  ?? (!wasLeftOut(packed) && isSvg(packed) ? 'svg' : undefined);
