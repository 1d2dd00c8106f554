/** Examples of the API, each with the reply that this very server gives. */

import { CurlBox } from '../../controls/curl.js';
import { element } from '../../controls/dom.js';
import { fetchFile } from '../../state/api.js';

/** @import {Call} from '../../types.js' */

/** @type {{label: string, call: Call, output?: string}[]} */
const EXAMPLES = [
  { label: 'Make a maze, as JSON', call: { route: 'maze', query: { w: '3', h: '2', seed: '5' } } },
  {
    label: 'Make one for the terminal',
    call: { route: 'maze', query: { w: '12', h: '3', seed: '5', format: 'text' } },
  },
  {
    label: 'Save a picture of a round one',
    call: { route: 'maze', query: { shape: 'polar', size: '5', seed: '5', format: 'svg' } },
    output: 'maze.svg',
  },
  {
    label: 'Solve your own',
    call: { route: 'solve', query: { grid: 'false' }, body: '[[0,0,1],[1,0,1],[1,0,0]]' },
  },
  {
    label: 'Check a route',
    call: { route: 'verify', query: { w: '3', h: '2', seed: '5' }, body: '{"route":"ESE"}' },
  },
  {
    label: 'Make a batch, one maze on each line',
    call: {
      route: 'mazes', query: { count: '2', size: '4', seed: '5', grid: 'false', solution: 'false' },
    },
  },
];

/** @param {Blob} blob */
async function replyOf(blob) {
  if (blob.type.startsWith('image/')) {
    return element('img', { src: URL.createObjectURL(blob), alt: 'The picture in the reply' });
  }
  return element('pre', { class: 'reply' }, (await blob.text()).trimEnd());
}

/**
 * @param {HTMLElement} list
 * @param {AbortSignal} signal
 */
export async function showExamples(list, signal) {
  const boxes = await Promise.all(EXAMPLES.map(async ({ label, call, output }) => {
    const box = element('div', { class: 'example field' });
    new CurlBox(box, label).show(call, { output });
    const reply = await replyOf((await fetchFile(call, signal)).blob);
    box.append(element('p', { class: 'hint' }, 'The reply'), reply);
    return box;
  }));
  signal.throwIfAborted();
  list.replaceChildren(...boxes);
}
