/** The places where a tab reports on its maze: facts, notes and the headline. */

import { plainWords } from '../wording/messages.js';
import { byId, element } from './dom.js';

/**
 * @param {HTMLElement} list
 * @param {[term: string, value: string][]} facts
 */
export function showFacts(list, facts) {
  list.replaceChildren(...facts.map(([term, value]) =>
    element('div', {}, element('dt', {}, term), element('dd', {}, value))));
}

/**
 * @param {HTMLElement} box
 * @param {string[]} [sentences]
 */
export function showNotes(box, sentences = []) {
  box.replaceChildren(...sentences
    .map((sentence) => element('p', { class: 'note' }, plainWords(sentence))));
}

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
