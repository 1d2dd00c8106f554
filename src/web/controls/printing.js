/**
 * Makes the browser print the sheet, and not the page.
 *
 * Just before it prints, whether for a button here or for its own menu, the pages of the PDF are
 * fetched as SVG into a box that only print.css shows. Until then they cost nothing.
 */

import { readAddress } from '../state/address.js';
import { fetchTextAtOnce, pageOf, Problem } from '../state/api.js';
import { sheetOf } from '../state/download-choice.js';
import { sourceOf } from '../state/mazes.js';
import { byId, element } from './dom.js';
import { problemBox } from './problem-box.js';
import { notesOf } from './readouts.js';
import { dismissToast, showToast } from './toasts.js';

/** @import {DownloadChoice} from '../state/download-choice.js' */
/** @import {Catalog} from '../types.js' */

/** For each page the service makes the whole book again, and the browser waits meanwhile. */
const MOST_PAGES = 40;

/** Which of these is in the printer cannot be known, so the sheet is scaled to either. */
const USUAL_PAPERS = ['a4', 'letter'];

const pageRule = new CSSStyleSheet();

/** @type {DownloadChoice | undefined} */
let offered;

/** @param {DownloadChoice} [sheet] With none, the browser prints the page as it is. */
export function offerToPrint(sheet) {
  offered = sheet;
  byId('sheets').replaceChildren();
  pageRule.replaceSync('');
}

/** @param {string} text */
function pageFrom(text) {
  const drawing = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  const [width, height, count] = ['width', 'height', 'data-pages']
    .map((name) => parseFloat(drawing.getAttribute(name) ?? ''));
  for (const side of ['width', 'height']) drawing.setAttribute(side, '100%');
  const box = element('div');
  // The drawing's ids and classes must not meet those of this page.
  box.attachShadow({ mode: 'open' }).append(drawing);
  return { box, width, height, count };
}

/** @param {DownloadChoice} sheet */
function layOut(sheet) {
  const call = sheet.call();
  const fetchPage = (/** @type {number} */ number) => fetchTextAtOnce(pageOf(call, number));
  const { text, notices } = fetchPage(1);
  const { box, width, height, count } = pageFrom(text);
  if (count > MOST_PAGES) {
    throw new Problem({ detail: `This book has ${count} pages. Download it, and print the file.` });
  }
  const others = Array.from({ length: count - 1 }, (_, at) => pageFrom(fetchPage(at + 2).text).box);
  byId('sheets').replaceChildren(box, ...others);
  const turn = width > height ? 'landscape' : 'portrait';
  const size = USUAL_PAPERS.includes(sheet.values.paper) ? turn : `${width}pt ${height}pt`;
  pageRule.replaceSync(`@page { size: ${size}; margin: 0; }`);

  if (notices.length) showToast('print', ['About this sheet:', ...notesOf(notices)]);
}

/** @param {Catalog} catalog */
export async function printSheet(catalog) {
  const state = readAddress();
  dismissToast('print');
  try {
    // Make never shows the user's own maze.
    const source = await sourceOf(state.tab ? state : { ...state, mine: '' }, catalog);
    const sheet = await sheetOf(state, source, catalog);
    offerToPrint(sheet);
    layOut(sheet);
    print();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    showToast('print', ['Nothing was printed.', problemBox(error, () => printSheet(catalog))]);
  }
}

export function listenToPrinting() {
  document.adoptedStyleSheets = [pageRule];
  addEventListener('beforeprint', () => {
    if (!offered || byId('sheets').querySelector('div')) return;
    try {
      layOut(offered);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      byId('sheets').replaceChildren(element('p', {}, error.message));
    }
  });
}
