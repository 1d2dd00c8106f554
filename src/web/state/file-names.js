/** Names each file after what it holds, so that no download takes the name of another. */

import { urlOf } from './api.js';

/** @import {Recipe} from './recipe.js' */
/** @import {Call} from '../types.js' */

/** @param {string} name A shell will take the result without quotes. */
export const safeName = (name) => name.normalize('NFD').replace(/\p{M}/gu, '')
  .replace(/^[-.]|[^\w.-]+/g, '_').slice(0, 60);

/**
 * Four characters that differ from request to request.
 * @param {Call} call
 */
export function tagOf(call) {
  const MOST_SAMPLES = 100000;
  let hash = 0x811c9dc5;
  for (const part of [new URL(urlOf(call)).search, call.body ?? '']) {
    const stride = Math.ceil(part.length / MOST_SAMPLES);
    for (let at = 0; at < part.length; at += stride) {
      const code = typeof part === 'string' ? part.charCodeAt(at) : part[at];
      hash = Math.imul(hash ^ code, 16777619);
    }
  }
  return ((hash >>> 0) % 36 ** 4).toString(36).padStart(4, '0');
}

/**
 * @param {Recipe} recipe
 * @returns {string[]} A few words for the maze. They do not give a hidden picture away.
 */
export function wordsOf({ values, kinds, generator }) {
  const { age, shape, outline, letters, algorithm } = values;
  const subject = (kinds.includes('reveal') && 'hidden') || outline || letters
    || (generator?.tiles && algorithm) || (shape === 'polar' && 'round') || '';
  return [subject, /\d/.test(age) ? `age-${age}` : age];
}

/** @param {(string | false | undefined)[]} words */
export const stemOf = (words) => words.filter(Boolean)
  .map((word) => safeName(String(word).trim().replace(/\s+/g, '-')).slice(0, 40)).join('-');
