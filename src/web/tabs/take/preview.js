/** Shows the very file that would be downloaded: a picture, or the pages of a PDF. */

import { decodePicture, pictureScene } from '../../canvas/picture.js';
import { byId, find } from '../../controls/dom.js';
import { fetchFile } from '../../state/api.js';
import { figure } from '../../wording/words.js';
import { PdfFile } from '../pdf-file.js';
import { paintPage } from '../pdf-paint.js';

/** @import {Page} from '../pdf-file.js' */
/** @import {Stage} from '../../canvas/stage.js' */
/** @import {Call, Message, Scene} from '../../types.js' */

/** The page that is open. It outlasts a change of options, whose effect is then in sight. */
let opened = 0;

/**
 * @param {Page[]} pages
 * @returns {Scene}
 */
function spreadScene(pages) {
  const [{ width, height }] = pages;
  return {
    extent: { width: width * pages.length, height },
    * backdrop({ context, colors, scale }) {
      const origin = context.getTransform();
      for (const [index, page] of pages.entries()) {
        // A page may leave any of the context's settings changed.
        context.save();
        context.setTransform(origin.translate(index * width, 0));
        context.fillStyle = 'white';
        context.fillRect(0, 0, width, height);
        context.strokeStyle = colors.edge;
        context.lineWidth = 1 / scale;
        context.strokeRect(0, 0, width, height);
        yield* paintPage(context, page);
        context.restore();
      }
    },
  };
}

/**
 * @param {Stage} stage
 * @param {PdfFile} file
 * @param {AbortSignal} signal
 */
async function showPages(stage, file, signal) {
  const count = file.pageCount;
  const [back, on] = ['#page-back', '#page-on'].map((id) => find(id, HTMLButtonElement));
  const slider = find('#page-slider', HTMLInputElement);
  const facing = stage.canvas.clientWidth > 1.1 * stage.canvas.clientHeight
    && stage.canvas.clientWidth > 600;
  /** @type {number[]} */
  let shown = [];

  /** @param {number} page */
  async function turnTo(page) {
    opened = Math.max(0, Math.min(count - 1, page));
    // As in a bound book, the first page has none facing it.
    const left = opened - 1 + opened % 2;
    const indexes = facing ? [left, left + 1].filter((at) => at >= 0 && at < count) : [opened];
    shown = indexes;
    slider.value = String(opened + 1);
    back.setAttribute('aria-disabled', String(indexes.includes(0)));
    on.setAttribute('aria-disabled', String(indexes.includes(count - 1)));
    const pages = await Promise.all(indexes.map((index) => file.page(index)));
    if (signal.aborted || shown !== indexes) return;
    const numbers = indexes.map((index) => figure(index + 1)).join(' and ');
    stage.show(spreadScene(pages),
      `${indexes.length > 1 ? 'Pages' : 'Page'} ${numbers} of ${figure(count)}`);
  }

  /** @param {number} page */
  const turn = (page) => stage.whileLoading(turnTo(page));
  back.addEventListener('click', () => turn(shown[0] - 1), { signal });
  on.addEventListener('click', () => turn(shown[0] + shown.length), { signal });
  slider.addEventListener('input', () => turn(slider.valueAsNumber - 1), { signal });
  slider.max = String(count);
  byId('pager').hidden = count < 2;
  await turnTo(opened);
}

/**
 * @param {Stage} stage
 * @param {Call} call For a PDF, an SVG or a PNG.
 * @param {string} caption For a picture.
 * @param {AbortSignal} signal
 * @returns {Promise<Message[]>} The service's notices about the file.
 */
export async function showPreview(stage, call, caption, signal) {
  const { blob, notices } = await fetchFile(call, signal);
  if (blob.type === 'application/pdf') {
    const file = await PdfFile.open(blob);
    signal.throwIfAborted();
    await showPages(stage, file, signal);
  } else {
    const picture = await decodePicture(blob);
    signal.throwIfAborted();
    stage.show(pictureScene(picture), caption);
  }
  return notices;
}

export function hidePager() {
  byId('pager').hidden = true;
}
