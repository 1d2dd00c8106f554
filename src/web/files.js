/** Moves files into the address, and out to the disk. */

import { wasLeftOut } from './address.js';
import { Problem } from './api.js';
import { element } from './dom.js';
import { figure } from './words.js';

/**
 * @param {Uint8Array} bytes
 * @returns {string} One character for each byte.
 */
export function binaryText(bytes) {
  const piece = 8192;
  let text = '';
  for (let at = 0; at < bytes.length; at += piece) {
    // Spreading the bytes would be several times as slow.
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + piece));
  }
  return text;
}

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
  const binary = binaryText(new Uint8Array(await file.arrayBuffer()));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} thing */
export const leftOutProblem = (thing) => new Problem({
  detail: `This link came without its ${thing}, which was too large for a link. `
    + 'Ask for the file, and choose it here.',
}, 422);

/**
 * @param {string} packed
 * @param {string} thing What the file is to the user.
 */
export function unpackFile(packed, thing) {
  if (wasLeftOut(packed)) throw leftOutProblem(thing);
  let binary;
  try {
    binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    throw new Problem({ detail: `The ${thing} in this link is damaged. Choose it again.` }, 422);
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** How each kind of picture that browsers can show begins, in base64url. */
const SIGNATURES = {
  png: /^iVBORw/, jpeg: /^_9j_/, gif: /^R0lGOD/, bmp: /^Qk[0-3].{5}AAAA/, webp: /^UklGR/,
};

/** @param {string} packed */
export const pictureTypeOf = (packed) =>
  Object.entries(SIGNATURES).find(([, signature]) => signature.test(packed))?.[0];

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

/**
 * @param {{file: (file: File) => void, text: (text: string) => void}} take
 *   Text is taken only if it has several lines, and is not meant for the text box.
 */
export function onPaste(take) {
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const file = event.clipboardData?.files[0];
    // A spreadsheet copies a picture of its cells along with their text.
    if (text.trim().includes('\n')) {
      if (!(event.target instanceof HTMLTextAreaElement)) take.text(text);
    } else if (file) {
      event.preventDefault();
      take.file(file);
    }
  });
}
