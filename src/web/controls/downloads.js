/** Saves files to the disk, and reports in a notice how each is getting on. */

import { fetchFile, Problem } from '../state/api.js';
import { element, smallButton } from './dom.js';
import { problemBox } from './form.js';
import { showNotes } from './readouts.js';
import { dismiss, notify } from './toasts.js';

/** @import {Call} from '../types.js' */

/** @param {string} name A shell will take the result without quotes. */
export const safeName = (name) => name.replace(/^[-.]|[^\w.-]+/g, '_').slice(0, 60);

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  element('a', { href, download: name }).click();
  // Nothing reports when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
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
