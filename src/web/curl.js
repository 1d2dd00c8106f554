/** Shows the curl command that matches a call, with a button to copy it. */

import { urlOf } from './api.js';
import { byId, element } from './dom.js';

/** @import {Call} from './types.js' */

const LONGEST_INLINE_BODY = 4096;

/** @param {string} word */
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * @param {NonNullable<Call['body']>} body
 * @returns {string | undefined} The body, if it is text that a command line can hold.
 */
export function inlineText(body) {
  if (body.length > LONGEST_INLINE_BODY) return undefined;
  const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
  // A terminal would act on a pasted control character, quoted or not.
  return /[\p{Cc}\uFFFD]/u.test(text.replaceAll('\n', '')) ? undefined : text;
}

export class CurlBox {
  #command = element('pre', { tabindex: '0', role: 'group', 'aria-label': 'curl command' });
  #button = element('button', { type: 'button', class: 'small', 'aria-live': 'polite' }, 'Copy');

  /** @param {string} id */
  constructor(id) {
    const heading = element('div', { class: 'label' }, 'The same, with curl', this.#button);
    byId(id).append(heading, this.#command);
    this.#button.addEventListener('click', () => this.#copy());
  }

  /**
   * @param {Call} call
   * @param {{input: string, output?: string}} files Where the body is, and where the reply goes.
   */
  show(call, { input, output }) {
    const words = ['curl', quoted(urlOf(call))];
    if (output) words.push('-o', output);
    if (call.body !== undefined) {
      const text = inlineText(call.body);
      words.push(text === undefined ? `--data-binary @${input}` : `--data-raw ${quoted(text)}`);
    }
    this.#command.textContent = words.join(' ');
    this.#button.textContent = 'Copy';
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#command.textContent ?? '');
      this.#button.textContent = 'Copied';
    } catch {
      // Browsers withhold the clipboard from a page that is served over plain HTTP.
      getSelection()?.selectAllChildren(this.#command);
      this.#button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected';
    }
  }
}
