/** Shows what would be downloaded: a picture, or the pages of a PDF as the service draws them. */

import { decodePicture, drawPicture, pictureScene } from '../../canvas/picture.js';
import { byId, find } from '../../controls/dom.js';
import { fetchFile, pageOf, Problem } from '../../state/api.js';
import { figure } from '../../wording/counting.js';

/** @import {Picture} from '../../canvas/picture.js' */
/** @import {Stage} from '../../canvas/stage.js' */
/** @import {Call, Message, Scene} from '../../types.js' */

/** The page that is open. It outlasts a change of options, whose effect is then in sight. */
let opened = 0;

/**
 * @param {Picture[]} pages
 * @returns {Scene}
 */
function spreadScene(pages) {
  const [{ width, height }] = pages;
  return {
    extent: { width: width * pages.length, height },
    backdrop({ context, colors, scale }) {
      for (const [index, page] of pages.entries()) {
        drawPicture(context, page, index * width);
        context.strokeStyle = colors.edge;
        context.lineWidth = 1 / scale;
        context.strokeRect(index * width, 0, width, height);
      }
      return [];
    },
  };
}

/** @param {Blob} page An SVG, whose opening tag says how many pages the PDF has. */
const pageCountOf = async (page) =>
  Number((await page.slice(0, 200).text()).match(/data-pages="(\d+)"/)?.[1]);

/**
 * @param {Stage} stage
 * @param {Call} call For a PDF.
 * @param {AbortSignal} signal
 * @returns {Promise<Message[]>} The service's notices, which every page has alike.
 */
async function showPages(stage, call, signal) {
  // The first page is the only one that is sure to be there.
  const { blob: first, notices } = await fetchFile(pageOf(call, 1), signal);
  const count = await pageCountOf(first);
  signal.throwIfAborted();
  const fetched = new Map([[0, first]]);
  const [back, on] = ['#page-back', '#page-on'].map((id) => find(id, HTMLButtonElement));
  const slider = find('#page-slider', HTMLInputElement);
  const facing = stage.canvas.clientWidth > 1.1 * stage.canvas.clientHeight
    && stage.canvas.clientWidth > 600;
  /** @type {number[]} */
  let shown = [];

  /** Each turn gives up the one before, so that dragging the slider leaves no queue of requests. */
  let turning = new AbortController();
  signal.addEventListener('abort', () => turning.abort());

  /**
   * @param {number} index
   * @param {AbortSignal} wanted
   */
  async function loadPage(index, wanted) {
    const blob = fetched.get(index) ?? (await fetchFile(pageOf(call, index + 1), wanted)).blob;
    fetched.set(index, blob);
    return decodePicture(blob);
  }

  /** @param {number} page */
  async function turnTo(page) {
    turning.abort();
    turning = new AbortController();
    const wanted = turning.signal;
    opened = Math.max(0, Math.min(count - 1, page));
    // As in a bound book, the first page has none facing it.
    const left = opened - 1 + opened % 2;
    const indexes = facing ? [left, left + 1].filter((at) => at >= 0 && at < count) : [opened];
    shown = indexes;
    slider.value = String(opened + 1);
    back.setAttribute('aria-disabled', String(indexes.includes(0)));
    on.setAttribute('aria-disabled', String(indexes.includes(count - 1)));
    const numbers = indexes.map((index) => figure(index + 1)).join(' and ');
    const caption = `${indexes.length > 1 ? 'Pages' : 'Page'} ${numbers} of ${figure(count)}`;
    try {
      const pages = await Promise.all(indexes.map((index) => loadPage(index, wanted)));
      if (!wanted.aborted) stage.show(spreadScene(pages), caption);
    } catch (error) {
      if (wanted.aborted) return;
      if (!(error instanceof Problem)) throw error;
      stage.clear(`${caption}: ${error.message}`);
    }
  }

  /** @param {number} page */
  const turn = (page) => stage.whileLoading(turnTo(page));
  back.addEventListener('click', () => turn(shown[0] - 1), { signal });
  on.addEventListener('click', () => turn(shown[0] + shown.length), { signal });
  slider.addEventListener('input', () => turn(slider.valueAsNumber - 1), { signal });
  slider.max = String(count);
  byId('pager').hidden = count < 2;
  await turnTo(opened);
  signal.throwIfAborted();
  return notices;
}

/**
 * @param {Stage} stage
 * @param {Call} call For a book, a PDF, an SVG or a PNG.
 * @param {string} caption For a picture.
 * @param {AbortSignal} signal
 * @returns {Promise<Message[]>} The service's notices about the file.
 */
export async function showPreview(stage, call, caption, signal) {
  if (call.query?.format === 'pdf') return showPages(stage, call, signal);
  const { blob, notices } = await fetchFile(call, signal);
  const picture = await decodePicture(blob);
  signal.throwIfAborted();
  stage.show(pictureScene(picture), caption);
  return notices;
}

export function hidePager() {
  byId('pager').hidden = true;
}
