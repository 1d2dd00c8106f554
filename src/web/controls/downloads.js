/** Saves files to the disk, and reports in a toast how each is getting on. */

import { fetchFile, Problem } from '../state/api.js';
import { element, smallButton } from './dom.js';
import { problemBox } from './problem-box.js';
import { notesOf } from './readouts.js';
import { dismissToast, showToast } from './toasts.js';

/** @import {Call} from '../types.js' */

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
 * Unlike other requests, a download goes on when the address changes.
 * @param {Call} call
 * @param {string} name
 */
export async function download(call, name) {
  const fetching = new AbortController();
  downloads.get(name)?.abort();
  downloads.set(name, fetching);
  showToast(name, [element('span', { class: 'spinner' }), `Making ${name}…`],
    smallButton('Cancel', () => {
      fetching.abort();
      dismissToast(name);
    }));
  try {
    const { blob, notices } = await fetchFile(call, fetching.signal);
    saveFile(blob, name);
    if (notices.length) showToast(name, [`Saved ${name}.`, ...notesOf(notices)]);
    else dismissToast(name);
  } catch (error) {
    if (fetching.signal.aborted) return;
    if (!(error instanceof Problem)) throw error;
    showToast(name, [`${name} was not saved.`, problemBox(error, () => download(call, name))]);
  }
}
