/** Moves files into the address, and out to the disk. */

import { Problem } from './api.js';
import { element } from './dom.js';
import { figure } from './words.js';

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
  const bytes = new Uint8Array(await file.arrayBuffer());
  const piece = 8192;
  let binary = '';
  for (let at = 0; at < bytes.length; at += piece) {
    binary += String.fromCharCode(...bytes.subarray(at, at + piece));
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} packed */
export function unpackFile(packed) {
  let binary;
  try {
    binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    throw new Problem({ detail: 'The file in this link is damaged. Choose it again.' }, 422);
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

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

/**
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} take
 */
export function onFileChosen(input, take) {
  input.addEventListener('change', () => {
    if (input.files?.length) take(input.files[0]);
    // Otherwise choosing the same file again would go unnoticed.
    input.value = '';
  });
}

/** @param {(file: File) => void} take */
export function onFileDropped(take) {
  const { classList } = document.body;
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    classList.add('dropping');
  });
  addEventListener('dragleave', () => classList.remove('dropping'));
  addEventListener('drop', (event) => {
    classList.remove('dropping');
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}
