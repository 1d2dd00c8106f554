/** The box that a maze is typed or pasted into, kept in step with the address. */

import { amend, navigate, readAddress, wasLeftOut } from '../../state/address.js';
import { EXAMPLE, wayForAnother } from '../../state/own-maze.js';

const TYPING_PAUSE = 350;

/**
 * Makes this the user's maze. Back returns to the one before, if there was one.
 * @param {string} text
 */
export function takeText(text) {
  const state = readAddress();
  const { tab, source, file, text: before } = state;
  const change = tab !== 'solve' || source || file || before ? navigate : amend;
  change({ ...wayForAnother(state), tab: 'solve', file: '', file_name: '', text });
}

export class TextBox {
  #area;
  #typing = 0;
  /** The text's length before the last edit. */
  #length = 0;
  /** How much of it that edit replaced. */
  #selected = 0;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
    area.placeholder = EXAMPLE;
    area.addEventListener('beforeinput', () => {
      this.#selected = area.selectionEnd - area.selectionStart;
    });
    area.addEventListener('input', (event) => this.#edited(/** @type {InputEvent} */ (event)));
    area.addEventListener('blur', () => this.#commit());
  }

  /** @param {string} [text] */
  show(text = '') {
    if (this.#typing) return;
    const value = wasLeftOut(text) ? '' : text;
    if (this.#area.value !== value) this.#area.value = value;
    this.#length = this.#area.value.length;
  }

  /** @param {InputEvent} event */
  #edited({ inputType = '', data, isComposing }) {
    const { value } = this.#area;
    const isKeystroke = Math.abs(value.length - this.#length) <= 1
      && (isComposing || (data?.length ?? 0) <= 1) && !inputType.startsWith('insertFrom');
    // An edit that leaves most of the text mends the same maze, so its settings stay.
    const kept = Math.min(this.#length - this.#selected, value.length);
    const isSameMaze = kept > this.#length / 2 && !inputType.startsWith('history');
    this.#length = value.length;
    clearTimeout(this.#typing);
    this.#typing = isKeystroke ? setTimeout(() => this.#commit(), TYPING_PAUSE) : 0;
    if (isKeystroke) return;
    if (isSameMaze) navigate({ text: value });
    else takeText(value);
  }

  #commit() {
    if (!this.#typing) return;
    clearTimeout(this.#typing);
    this.#typing = 0;
    amend({ text: this.#area.value });
  }
}
