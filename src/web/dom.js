/** Finds and builds elements. Strings only ever become text nodes, never markup. */

import { plainWords } from './plain-words.js';

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function smallButton(label, onClick) {
  const button = element('button', { type: 'button', class: 'small' }, label);
  button.addEventListener('click', onClick);
  return button;
}

/** @param {string} id */
export const fromTemplate = (id) =>
  document.importNode(find(`#${id}`, HTMLTemplateElement).content, true);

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
