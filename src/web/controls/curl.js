/** Shows the curl command that matches a call, with a button to copy it. */

import { urlOf } from '../state/api.js';
import { copyText } from './clipboard.js';
import { element, smallButton } from './dom.js';

/** @import {Call} from '../types.js' */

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
  #button = smallButton('Copy', async () => {
    const copied = await copyText(this.#command.textContent ?? '');
    if (!copied) getSelection()?.selectAllChildren(this.#command);
    this.#button.textContent = copied ? 'Copied' : 'Selected';
  });

  /** @param {HTMLElement} box */
  constructor(box, label = 'The same, with curl') {
    this.#button.setAttribute('aria-live', 'polite');
    box.append(element('div', { class: 'label' }, label, this.#button), this.#command);
  }

  /**
   * @param {Call} call
   * @param {{input?: string, output?: string}} files Where the body is, and where the reply goes.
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
}
