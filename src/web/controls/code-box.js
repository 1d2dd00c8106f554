/** Shows code to copy, and offers to save any file that the code needs. */

import { copyText } from './clipboard.js';
import { element, smallButton } from './dom.js';
import { saveFile } from './downloads.js';

/** @typedef {{name: string, content: BlobPart}} NeededFile */

export class CodeBox {
  #code = element('pre', { tabindex: '0', role: 'group' });
  #needs = element('div', { class: 'field' });
  #button = smallButton('Copy', async () => {
    const copied = await copyText(this.#code.textContent ?? '');
    if (!copied) getSelection()?.selectAllChildren(this.#code);
    this.#button.textContent = copied ? 'Copied' : 'Selected';
  });

  /**
   * @param {HTMLElement} box
   * @param {string} label
   * @param {string} name What a screen reader calls the code.
   */
  constructor(box, label, name) {
    this.#code.setAttribute('aria-label', name);
    this.#button.setAttribute('aria-live', 'polite');
    box.append(element('div', { class: 'label' }, label, this.#button), this.#code, this.#needs);
  }

  /**
   * @param {string} code
   * @param {NeededFile} [file]
   */
  showCode(code, file) {
    this.#code.textContent = code;
    this.#button.textContent = 'Copy';
    this.#needs.hidden = !file;
    this.#needs.replaceChildren();
    if (!file) return;
    this.#needs.append(element('p', { class: 'hint' }, `It needs ${file.name} in the same folder.`),
      smallButton('Save that file', () => saveFile(new Blob([file.content]), file.name)));
  }
}
