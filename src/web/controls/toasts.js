/** Messages that stay in sight whichever tab is shown. */

import { byId, element, smallButton } from './dom.js';

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/** @param {string} topic */
export function dismiss(topic) {
  notices.get(topic)?.remove();
  notices.delete(topic);
}

/**
 * @param {string} topic An earlier notice on it gives way.
 * @param {(Node | string)[]} content
 */
export function notify(topic, content, button = smallButton('Dismiss', () => dismiss(topic))) {
  dismiss(topic);
  const notice = element('div', { class: 'notice' }, element('div', {}, ...content), button);
  notices.set(topic, notice);
  byId('notices').append(notice);
}
