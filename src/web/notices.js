/** Messages that stay in sight whichever tab is shown, and the downloads that report in them. */

import { fetchFile, Problem } from './api.js';
import { byId, element, showNotes, smallButton } from './dom.js';
import { saveFile } from './files.js';
import { problemBox } from './form.js';

/** @import {Call} from './types.js' */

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

/** @type {Map<string, AbortController>} By file name. */
const downloads = new Map();

/**
 * Carries on if the address changes: the file was asked for, and replaces nothing on show.
 * @param {Call} call
 * @param {string} name
 */
export async function download(call, name) {
  const fetching = new AbortController();
  downloads.get(name)?.abort();
  downloads.set(name, fetching);
  notify(name, [element('span', { class: 'spinner' }), `Making ${name}…`],
    smallButton('Cancel', () => {
      fetching.abort();
      dismiss(name);
    }));
  try {
    const { blob, warnings } = await fetchFile(call, fetching.signal);
    saveFile(blob, name);
    const notes = element('div');
    showNotes(notes, warnings);
    if (warnings.length) notify(name, [`Saved ${name}.`, notes]);
    else dismiss(name);
  } catch (error) {
    if (fetching.signal.aborted) return;
    if (!(error instanceof Problem)) throw error;
    notify(name, [`${name} was not saved.`, problemBox(error, () => download(call, name))]);
  }
}
