/** One visit to the page, and what a test does during it. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { COLORS, findColor, isBusy } from './canvas.js';

const DEFAULTS = {
  viewport: { width: 1200, height: 800 }, reducedMotion: 'reduce', colorScheme: 'light',
};
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** What only someone who writes requests would understand. */
export const JARGON = /curl|\w=|%23|\bbody\b|query|\bGET\b|--\w|[a-z]_[a-z]/;

/** As the address holds a file. */
export const packed = (content) => Buffer.from(content).toString('base64url');

/** Runs in the page. */
function transferOf([name, base64]) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
  return transfer;
}

/**
 * By their settings, tabs that a visit has finished with. Starting a tab's process costs nearly as
 * much as loading the page, and the page stores nothing outside its history.
 */
const spareTabs = new Map();

export class Visit {
  /** Errors in the console, and requests that left the site. A journey must end with none. */
  complaints = [];
  otherSites = ['blob:'];
  #refusals = [];
  #settings;

  static async open(browser, url, ownSettings) {
    const settings = { ...DEFAULTS, ...ownSettings };
    const page = spareTabs.get(JSON.stringify(settings))?.pop() ?? await browser.newPage(settings);
    page.setDefaultTimeout(60000);
    return new Visit(page, url, settings);
  }

  constructor(page, url, settings) {
    this.page = page;
    this.url = url;
    this.#settings = settings;
    page.on('pageerror', (error) => this.complaints.push(error.stack));
    page.on('console', (message) => {
      const text = message.text();
      const expected = text.startsWith('Failed to load resource')
        && this.#refusals.some((refusal) => text.includes(refusal));
      if (message.type() === 'error' && !expected) this.complaints.push(text);
    });
    page.on('request', (request) => {
      const target = request.url();
      if (![url, ...this.otherSites].some((site) => target.startsWith(site))) {
        this.complaints.push(target);
      }
    });
  }

  /** Undoes whatever the visit did to its tab, and leaves that for another. */
  async end() {
    const { page } = this;
    const { viewport, colorScheme } = this.#settings;
    for (const event of ['pageerror', 'console', 'request']) page.removeAllListeners(event);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.goto('about:blank');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Page.resetNavigationHistory');
    await devtools.detach();
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const key = JSON.stringify(this.#settings);
    spareTabs.set(key, [...spareTabs.get(key) ?? [], page]);
  }

  /** Chromium logs every failed request as an error, even one that a test provokes. */
  expectRefusal(status) {
    this.#refusals.push(String(status));
  }

  async go(query = '') {
    await this.page.goto(`${this.url}?${query}`);
    await this.settle();
  }

  /**
   * As `go`, but if the page is open already it only gets the new address, as with Forward. That is
   * several times as quick, and suits a journey that is not about loading.
   */
  async show(query) {
    if (!this.page.url().startsWith(this.url)) return this.go(query);
    await this.page.evaluate((address) => {
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
    }, `?${query}`);
    return this.settle();
  }

  /** Waits until nothing is being fetched or painted. */
  async settle() {
    // Playwright's own waiting backs off to half a second between looks.
    await this.page.evaluate(`(async () => {
      while ((${isBusy})()) await new Promise(requestAnimationFrame);
    })()`);
  }

  /** Asks the service directly, to learn what the page should show. */
  async ask(target, body) {
    return JSON.parse(await this.bytesOf(target, body));
  }

  async bytesOf(target, body) {
    const response = await fetch(this.url + target, { method: body ? 'POST' : 'GET', body });
    return Buffer.from(await response.arrayBuffer());
  }

  get address() {
    return new URL(this.page.url()).searchParams;
  }

  control(name) {
    return this.page.locator(`section:not([hidden]) [name="${name}"]`);
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  async sees(selector, hasText) {
    await this.page.locator(selector, { hasText }).waitFor();
  }

  /** The line above the maze, after its tone. */
  async headline() {
    await this.settle();
    return this.page.locator('#headline:visible, [part=status]:visible')
      .evaluate((line) => `${line.dataset.tone}: ${line.textContent}`);
  }

  /** Opens every fold of the panel. */
  async unfold() {
    await this.page.locator('.panel details').evaluateAll((folds) => {
      for (const fold of folds) fold.open = true;
    });
  }

  async #use(role, name) {
    if (role !== 'link') await this.unfold();
    await this.page.getByRole(role, { name, exact: true }).click();
    await this.settle();
  }

  press = (name) => this.#use('button', name);
  choose = (name) => this.#use('radio', name);
  tick = (name) => this.#use('checkbox', name);
  openTab = (name) => this.#use('link', name);

  async select(name, value) {
    await this.unfold();
    await this.control(name).selectOption(value);
    await this.settle();
  }

  async enter(name, value) {
    await this.unfold();
    await this.control(name).fill(value);
    await this.control(name).blur();
    await this.settle();
  }

  /** The message that a control is marked with. */
  async problemAt(name) {
    const id = await this.control(name).and(this.page.locator('[aria-invalid]'))
      .getAttribute('aria-describedby');
    return this.text(`#${id} p`);
  }

  #transfer(name, content) {
    return this.page.evaluateHandle(transferOf, [name, Buffer.from(content).toString('base64')]);
  }

  async drop(name, content) {
    const dataTransfer = await this.#transfer(name, content);
    await this.page.dispatchEvent('#stage', 'drop', { dataTransfer });
  }

  async pasteFile(name, content) {
    await (await this.#transfer(name, content)).evaluate((clipboardData) =>
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true })));
  }

  /** Clicks a button, and gives the file that it saves. */
  async download(selector = '#download') {
    const [file] = await Promise.all(
      [this.page.waitForEvent('download'), this.page.locator(selector).click()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** As someone would who was sent it: with none of this page's memory or history. */
  async follow(link) {
    await this.page.goto('about:blank');
    await this.page.goto(link);
    await this.settle();
  }

  /** Fails the matching requests, as a lost connection does, until the result is called. */
  async cutOff(pattern) {
    this.expectRefusal('ERR_FAILED');
    await this.page.route(pattern, (route) => route.abort());
    return () => this.page.unroute(pattern);
  }

  async back() {
    await this.page.goBack();
    await this.settle();
  }

  /** Holds back the matching requests until `release` is called. */
  async hold(pattern) {
    let release;
    let onArrival;
    const released = new Promise((resolve) => { release = resolve; });
    const arrived = new Promise((resolve) => { onArrival = resolve; });
    await this.page.route(pattern, async (route) => {
      onArrival();
      await released;
      await route.continue();
    });
    return { arrived, release };
  }

  /** The first on show: the stage's, or the player's. */
  get canvas() {
    return this.page.locator('canvas:visible').first();
  }

  /** A fingerprint of what the canvas shows. */
  async picture() {
    await this.settle();
    return this.canvas.evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Int32Array(data.buffer).reduce((hash, pixel) => (hash * 31 + pixel) | 0, 0);
    });
  }

  async spot(color, stage = undefined) {
    await this.settle();
    return this.page.evaluate(findColor, [stage, color]);
  }

  /** The canvas's colour at a pixel of the window. */
  async colorAt(pixel) {
    await this.settle();
    return this.canvas.evaluate((canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      return [...canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data.slice(0, 3)];
    }, pixel);
  }

  /** Works out where any point of the maze is in the window, from where its two markers are. */
  async projection(start, goal, startColor = COLORS.start) {
    const [from, to] = [await this.spot(startColor), await this.spot(COLORS.goal)];
    const scale = Math.hypot(to.x - from.x, to.y - from.y)
      / Math.hypot(goal[0] - start[0], goal[1] - start[1]);
    return ([x, y]) => [from.x + (x - start[0]) * scale, from.y + (y - start[1]) * scale];
  }

  async drag(pixels) {
    const { mouse } = this.page;
    await mouse.move(...pixels[0]);
    await mouse.down();
    for (const pixel of pixels.slice(1)) await mouse.move(...pixel);
    await mouse.up();
    await this.settle();
  }

  /** Each frame lists where the fingers are. */
  async touch(frames) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of [...frames, []].entries()) {
      const lands = fingers.length > (frames[index - 1]?.length ?? 0);
      const type = (lands && 'touchStart') || (fingers.length ? 'touchMove' : 'touchEnd');
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }

  async assertAccessible() {
    // A script element would be refused by the page's Content-Security-Policy.
    if (!await this.page.evaluate('"axe" in window')) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate('axe.run({ resultTypes: ["violations"] })');
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  }
}
