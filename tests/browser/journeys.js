/** Runs the journeys, with one server, one proxy and one browser for them all. */

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import access from './journeys/access.js';
import api from './journeys/api.js';
import book from './journeys/book.js';
import codes from './journeys/codes.js';
import drawing from './journeys/drawing.js';
import element from './journeys/element.js';
import embedding from './journeys/embedding.js';
import ends from './journeys/ends.js';
import kinds from './journeys/kinds.js';
import links from './journeys/links.js';
import make from './journeys/make.js';
import messages from './journeys/messages.js';
import organic from './journeys/organic.js';
import phaser from './journeys/phaser.js';
import phones from './journeys/phones.js';
import photo from './journeys/photo.js';
import play from './journeys/play.js';
import released from './journeys/released.js';
import sheet from './journeys/sheet.js';
import solve from './journeys/solve.js';
import take from './journeys/take.js';
import view from './journeys/view.js';
import watch from './journeys/watch.js';
import { startChromium, startMazed, startNginx } from './support/site.js';
import { Visit } from './support/visit.js';

/** Only so that a page which never settles cannot hang the run. */
const PATIENCE = { timeout: 300000 };

let clipboardIsFree = Promise.resolve();

/** The browser has one clipboard, so the journeys that use it take turns. */
function withClipboard(work) {
  const turn = clipboardIsFree.then(work);
  clipboardIsFree = turn.catch(() => {});
  return turn;
}

// A journey spends much of its time waiting for frames, so three keep two cores busy.
describe('the web page', { concurrency: 3 }, () => {
  let browser, mazed, nginx;
  before(async () => {
    mazed = await startMazed();
    nginx = await startNginx(mazed.port);
    browser = await startChromium();
  });
  after(async () => {
    await browser?.close();
    await nginx?.stop();
    await mazed?.stop();
  });

  /**
   * Declares a journey. With `proxied`, it runs a second time under nginx's path prefix.
   * The other settings are those of a Playwright browser context.
   */
  function journey(name, steps, { proxied, ...settings } = {}) {
    async function walk(url) {
      const visit = await Visit.open(browser, url, settings);
      try {
        await steps(visit);
        assert.deepEqual(visit.complaints, []);
      } catch (error) {
        await visit.page.close();
        throw error;
      }
      await visit.end();
    }
    const run = settings.permissions?.includes('clipboard-write')
      ? (url) => withClipboard(() => walk(url))
      : walk;
    it(name, PATIENCE, () => run(mazed.url));
    if (proxied) it(`${name}, through nginx`, PATIENCE, () => run(nginx.url));
  }

  for (const declare of [
    make, view, play, kinds, watch, solve, photo, drawing, take, book, api, links, phones, access,
    messages, codes, phaser, embedding, element, organic, sheet, ends, released,
  ]) declare(journey);
});
