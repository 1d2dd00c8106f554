/** What a test does in a browser that takes WebDriver commands. */

import assert from 'node:assert/strict';
import { findColor, isBusy } from './canvas.js';
import { eventually } from './webdriver.js';

export class RemoteVisit {
  #send;

  constructor({ send }, url) {
    this.#send = send;
    this.url = url;
  }

  /** Runs a function in the page. */
  run(action, ...args) {
    return this.#send('ExecuteScript', { script: `return (${action})(...arguments)`, args });
  }

  async go(query) {
    await this.#send('Navigate', { url: `${this.url}?${query}` });
    await this.run(() => {
      window.faults = [];
      addEventListener('error', ({ message }) => window.faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
    });
    await this.settle();
  }

  settle() {
    return eventually(async () => assert.ok(!await this.run(isBusy)));
  }

  async sees(selector, pattern) {
    await eventually(async () => assert.match(await this.run((target) => {
      const [outer, inner] = target.split(' >> ');
      const found = document.querySelector(outer);
      return (inner ? found.shadowRoot.querySelector(inner) : found).innerText;
    }, selector), pattern));
    await this.settle();
  }

  async #act(source) {
    await this.#send('PerformActions', { actions: [{ id: source.type, ...source }] });
    await this.settle();
  }

  /** Presses at the first pixel, and lets go at the last. */
  drag(...pixels) {
    const [first, ...rest] = pixels
      .map(([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 }));
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    return this.#act({ type: 'pointer', actions: [first, down, ...rest, up] });
  }

  async click(selector) {
    await this.drag(await this.run((target) => {
      const element = document.querySelector(target);
      element.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector));
  }

  type(text) {
    const actions = [...text]
      .flatMap((value) => [{ type: 'keyDown', value }, { type: 'keyUp', value }]);
    return this.#act({ type: 'key', actions });
  }

  /** The middle of all that has a colour on the canvas, in the window. Null if nothing has. */
  async spot(color) {
    const { area, x, y } = await this.run(findColor, [null, color]);
    return area ? [x, y] : null;
  }

  async assertNoFaults() {
    assert.deepEqual(await this.run(() => [
      ...window.faults, ...[...document.querySelectorAll('.problem')].map((box) => box.innerText),
    ]), []);
  }
}
