/** The places where a tab reports on its maze: facts, notes and the headline. */

import { wordsFor } from '../wording/messages.js';
import { byId, element } from './dom.js';

/** @import {Message} from '../types.js' */

/**
 * @param {HTMLElement} list
 * @param {[term: string, value: string][]} facts
 */
export function showFacts(list, facts) {
  list.replaceChildren(...facts.map(([term, value]) =>
    element('div', {}, element('dt', {}, term), element('dd', {}, value))));
}

/** @param {Message[]} notices */
export const notesOf = (notices) =>
  [...new Set(notices.map(wordsFor))].map((words) => element('p', { class: 'note' }, words));

/**
 * @param {HTMLElement} box
 * @param {Message[]} [notices]
 */
export const showNotes = (box, notices = []) => box.replaceChildren(...notesOf(notices));

/**
 * Writes the line above the maze. Its height is fixed, so nothing moves when it changes.
 * @param {string} text
 * @param {'plain' | 'good' | 'doubt' | 'bad'} [tone]
 */
export function showHeadline(text, tone = 'plain') {
  const headline = byId('headline');
  if (headline.textContent !== text) headline.textContent = text;
  headline.dataset.tone = tone;
}
