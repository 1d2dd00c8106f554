import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { PHONE } from '../support/visit.js';

const TABS = ['Make', 'Play', 'Watch', 'Solve mine', 'Print & export', 'API'];

async function inspectEveryTab(visit) {
  await visit.go('age=5&seed=1&shape=hex');
  for (const tab of TABS) {
    await visit.openTab(tab);
    await visit.unfold();
    await visit.assertAccessible();
    const width = await visit.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= visit.page.viewportSize().width, `${tab} fits the screen`);
  }
}

/** Presses Tab until the element has the focus. */
async function tabTo({ page }, selector) {
  for (let presses = 0; presses < 50; presses++) {
    await page.keyboard.press('Tab');
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

export default function access(journey) {
  journey('passes axe on a desktop, in the light', inspectEveryTab);
  journey('passes axe on a phone, in the dark', inspectEveryTab, { ...PHONE, colorScheme: 'dark' });

  journey('repaints the maze when the theme changes', async (visit) => {
    await visit.go('seed=1');
    const walls = await visit.spot(COLORS.wall);
    // The page hears of the change at some later frame, and repaints in the one after.
    const heard = await visit.page.evaluateHandle(() => ({
      change: new Promise((resolve) => {
        matchMedia('(prefers-color-scheme: dark)').addEventListener('change', resolve);
      }),
    }));
    await visit.page.emulateMedia({ colorScheme: 'dark' });
    await heard.evaluate(async ({ change }) => {
      await change;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
    const paleWalls = await visit.spot([0xc3, 0xcd, 0xe0]);
    assert.ok(paleWalls.area > walls.area / 2);
  });

  journey('makes and saves a maze by keyboard alone', async (visit) => {
    const { keyboard } = visit.page;
    await visit.go('w=5&h=5&seed=1');
    for (const fold of ['#more-options', '#more-options details']) {
      await tabTo(visit, `${fold} > summary`);
      await keyboard.press('Enter');
    }
    await tabTo(visit, '[name=shape]');
    await keyboard.press('ArrowRight');
    await tabTo(visit, '[name=w]');
    await keyboard.type('7\n');
    await visit.sees('#stage .caption', '7 × 5 hex');
    await tabTo(visit, '#to-take');
    await keyboard.press('Enter');
    await tabTo(visit, '#download');
    const [file] = await Promise.all(
      [visit.page.waitForEvent('download'), keyboard.press('Enter')]);
    assert.match(file.suggestedFilename(), /^maze-\w{4}\.pdf$/);
  });
}
