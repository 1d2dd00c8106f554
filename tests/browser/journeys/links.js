import assert from 'node:assert/strict';
import { CLIPBOARD } from '../support/visit.js';

const TEXT = '#####\n#S..#\n#.#.#\n#..E#\n#####';

export default function links(journey) {
  journey('copies a link on every tab', async (visit) => {
    await visit.go(`w=6&h=5&seed=1&tab=solve#text=${encodeURIComponent(TEXT)}`);
    for (const tab of ['Solve mine', 'Print & export', 'Make', 'Play', 'Watch', 'API']) {
      await visit.openTab(tab);
      const shown = async () =>
        [await visit.page.title(), await visit.page.locator('.caption:visible').allInnerTexts()];
      const [before, address] = [await shown(), visit.page.url()];
      await visit.press('Copy link');
      await visit.sees('.toast', 'Link copied');
      const link = await visit.clipboard();
      assert.equal(link.includes('#text='), ['Solve mine', 'Print & export'].includes(tab), tab);
      await visit.follow(link);
      if (tab === 'API') assert.equal(await visit.page.title(), before[0]);
      else assert.deepEqual(await shown(), before);
      await visit.show(address.slice(address.indexOf('?') + 1));
    }
  }, CLIPBOARD);

  journey('copies a link where the browser withholds its clipboard', async (visit) => {
    await visit.go('w=6&h=5&seed=1');
    await visit.page.evaluate(() => {
      navigator.clipboard.writeText = undefined;
    });
    await visit.press('Copy link');
    await visit.sees('.toast', 'Link copied');
    assert.equal(await visit.clipboard(), visit.page.url());
  }, CLIPBOARD);

  journey('keeps a large mask for Reload, however many large files follow it', async (visit) => {
    await visit.go('w=10&seed=2');
    await visit.drop('mask.txt', `${'#'.repeat(400)}\n`.repeat(200));
    await visit.sees('#stage .caption', '10 × 5');
    await visit.openTab('Solve mine');
    for (let steps = 1; steps <= 8; steps++) {
      await visit.drop('maze.json', `[[0${',0'.repeat(steps)}]]`.padEnd(60000));
      await visit.sees('#headline', ` ${steps} step`);
    }
    await visit.page.reload();
    await visit.openTab('Make');
    assert.match(await visit.text('#stage .caption'), /10 × 5/);
  });
}
