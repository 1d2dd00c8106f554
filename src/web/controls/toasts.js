/** Short messages that float over the maze, and stay in sight whichever tab is shown. */

import { byId, element, smallButton } from './dom.js';

/** @type {Map<string, HTMLElement>} */
const toasts = new Map();

/** @param {string} topic */
export function dismissToast(topic) {
  toasts.get(topic)?.remove();
  toasts.delete(topic);
}

/**
 * @param {string} topic An earlier toast on the same topic is removed.
 * @param {(Node | string)[]} content
 */
export function showToast(topic, content,
  button = smallButton('Dismiss', () => dismissToast(topic))) {
  dismissToast(topic);
  const toast = element('div', { class: 'toast' }, element('div', {}, ...content), button);
  toasts.set(topic, toast);
  byId('toasts').append(toast);
}
