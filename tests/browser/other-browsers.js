/** Runs one journey for each tab, and one for the element, in Firefox and in WebKitGTK. */

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { COLORS } from './support/canvas.js';
import { serveHost, tagsFor } from './support/host.js';
import { RemoteVisit } from './support/remote-visit.js';
import { startMazed } from './support/site.js';
import { eventually, startFirefox, startWebKit } from './support/webdriver.js';

/** Runs in the page. Drops a JPEG of one of the service's mazes on it. */
async function dropPhoto() {
  const reply = await fetch('maze?shape=hex&size=8&seed=2&format=png');
  const image = await createImageBitmap(await reply.blob());
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext('2d').drawImage(image, 0, 0);
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg'));
  const dataTransfer = { files: [new File([jpeg], 'photo.jpg')] };
  dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
}

/** Runs in the page. WebDriver cannot see a download, so this notes it in place of saving it. */
function catchDownloads() {
  HTMLAnchorElement.prototype.click = function click() {
    window.saved = this.download;
  };
}

const JOURNEYS = {
  async 'Make: a preset, a dragged goal and the solution'(visit) {
    await visit.go('age=6&shape=polar&seed=1');
    await visit.click('[data-preset=classic]');
    await visit.sees('#stage .caption', /9 × 12/);
    const [start, goal] = [await visit.spot(COLORS.start), await visit.spot(COLORS.goal)];
    await visit.drag(goal, [goal[0], start[1]]);
    await eventually(async () =>
      assert.match(await visit.run(() => location.search), /goal=8%2C0/));
    await visit.click('#make [name=solution]');
    await eventually(async () => assert.ok(await visit.spot(COLORS.path)));
    assert.equal(await visit.run(() => {
      dispatchEvent(new Event('beforeprint'));
      return document.querySelector('#sheets div').shadowRoot.firstChild.dataset.pages;
    }), '1');
    await visit.go('age=6&seed=1&outline=star&reveal=true&solution=true');
    assert.ok(await visit.spot([124, 161, 243]), 'the hidden picture is shaded');
  },

  async 'Play: to the goal by button and by key'(visit) {
    await visit.go('tab=play&w=3&h=2&seed=5');
    await visit.click('[data-heading="0"]');
    await visit.type('sd');
    await visit.sees('#player >> [part=status]', /^Perfect! 3 steps/);
  },

  async 'The element: on another origin, by mouse and by key'(visit) {
    visit.url = await serveHost(visit.url, tagsFor(['w=3&h=2&seed=5']));
    await visit.go('');
    const [x, y] = await visit.spot(COLORS.walker);
    await visit.drag([x, y], [(x + (await visit.spot(COLORS.goal))[0]) / 2, y]);
    await visit.type('sd');
    await visit.sees('#m0 >> [part=status]', /^Perfect! 3 steps/);
  },

  async 'Watch: a race to its end'(visit) {
    await visit.go('tab=watch&shape=hex&w=8&h=6&seed=4&speed=1000');
    await visit.sees('#tallies', /47 of 47 changes/);
    await visit.go('tab=watch&w=3&h=2&seed=5&phase=solving&versus=dfs');
    await visit.sees('#tallies', /Breadth-first[^]*3 steps[^]*Depth-first[^]*3 steps/);
    assert.ok(await visit.spot(COLORS.path));
  },

  async 'Solve mine: typed text, then a photo'(visit) {
    await visit.go('tab=solve');
    await visit.click('#text');
    await visit.type('[[2,0],[1,3]]');
    await visit.sees('#headline', /^Solved in 2 steps/);
    await visit.run(dropPhoto);
    await visit.sees('#headline', /^Found a route/);
    assert.ok(await visit.spot(COLORS.route));
  },

  async 'Print & export: a picture, then the pages of a book'(visit) {
    await visit.go('tab=take&format=svg&w=5&h=5&seed=1&count=4');
    assert.ok(await visit.spot(COLORS.start));
    await visit.click('[data-value=book]');
    await visit.sees('#stage .caption', /^Page 1 of 3/);
    assert.ok(await visit.spot(COLORS.goal));
    await visit.click('#page-on');
    await visit.sees('#stage .caption', /^Pages? 2/);
    await visit.run(catchDownloads);
    await visit.click('#download');
    await eventually(async () =>
      assert.match(await visit.run(() => window.saved), /^maze-book-\w{4}\.pdf$/));
  },

  async 'API: an example, its reply and its Copy button'(visit) {
    await visit.go('tab=api');
    await visit.sees('.example .reply', /^{"width":3,"height":2/);
    await visit.click('.example button');
    await visit.sees('.example button', /Copied/);
  },
};

describe('other browsers', { concurrency: 2 }, () => {
  let mazed;
  before(async () => {
    mazed = await startMazed();
  });
  after(() => mazed?.stop());

  for (const [name, start] of [['Firefox', startFirefox], ['WebKitGTK', startWebKit]]) {
    describe(name, { concurrency: 1 }, () => {
      let browser;
      before(async () => {
        browser = await start();
      });
      after(() => browser?.stop());
      for (const [title, steps] of Object.entries(JOURNEYS)) {
        it(title, async () => {
          const visit = new RemoteVisit(browser, mazed.url);
          await steps(visit);
          await visit.assertNoFaults();
        });
      }
    });
  }
});
