import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { CLIPBOARD, packed } from '../support/visit.js';

const MASK = ' ### \n#####\n#####\n';
const TEXT = '#####\n#S..#\n#.#.#\n#..E#\n#####';

export default function links(journey) {
  journey('copies a link on every tab', async (visit) => {
    await visit.go(`w=6&h=5&seed=1&tab=solve#text=${encodeURIComponent(TEXT)}`);
    for (const tab of ['Solve mine', 'Take away', 'Make', 'Play', 'Watch', 'API']) {
      await visit.openTab(tab);
      const shown = async () =>
        [await visit.page.title(), await visit.page.locator('.caption:visible').allInnerTexts()];
      const [before, address] = [await shown(), visit.page.url()];
      await visit.press('Copy link');
      await visit.sees('.toast', 'Link copied');
      const link = await visit.clipboard();
      assert.equal(link.includes('#text='), ['Solve mine', 'Take away'].includes(tab), tab);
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

  journey('saves the same files for the links of release 1.0.0', async (visit) => {
    const fill = 'algorithm=random-fill&w=9&h=7&seed=2';
    for (const [link, target, body] of [
      ['w=7&h=5&seed=monday', 'maze?w=7&h=5&seed=monday&format=pdf'],
      ['size=7x5&seed=1&format=svg&solution=true&heatmap=true&difficulty=hard&braid=30',
        'maze?size=7x5&seed=1&format=svg&solution=true&heatmap=true&difficulty=hard&braid=30'],
      ['shape=polar&w=30&h=20&seed=1&format=png', 'maze?shape=polar&size=12&seed=1&format=png'],
      [`${fill}&format=text&style=table`,
        `maze?${fill}&density=40&solvable=true&format=text&style=table&solution=false`],
      ['algorithm=growing-tree&bias=9&w=4&h=4&seed=1&start=center&goal=3,0&format=tiled',
        'maze?algorithm=growing-tree&bias=9&size=4&seed=1&start=center&goal=3,0&format=tiled'
        + '&solution=false'],
      [`w=10&h=3&seed=2&format=png#mask=${packed(MASK)}`, 'maze?w=10&seed=2&format=png', MASK],
      ['w=5&h=4&seed=1&format=book&count=3&per_page=4&paper=letter&answers=false',
        'mazes?w=5&h=4&seed=1&format=pdf&count=3&per_page=4&paper=letter&solution=false'],
      ['w=5&h=4&seed=1&format=book', 'mazes?w=5&h=4&seed=1&format=pdf&count=12&per_page=2'],
      [`w=5&h=4&seed=1&format=png#text=${encodeURIComponent(TEXT)}`,
        'maze?w=5&h=4&seed=1&format=png'],
    ]) {
      await visit.show(`tab=take&${link}`);
      assert.ok((await visit.download()).bytes.equals(await visit.bytesOf(target, body)), link);
    }
  });

  journey('shows the same mazes for the links of release 1.0.0', async (visit) => {
    await visit.go('w=5&h=4&seed=1&solution=true');
    assert.ok((await visit.spot(COLORS.path)).area > 0);
    await visit.go('w=30&h=20&seed=7&tab=watch&phase=solving&solver=astar&versus=dfs&speed=30');
    assert.deepEqual(await visit.page.locator('#tallies dt').allInnerTexts(),
      ['A*', 'Depth-first']);
    assert.equal(await visit.text('#speed-words'), '30 steps a second');

    for (const [link, answer] of [
      [`my_start=3,1&my_wall=%23#text=${encodeURIComponent(TEXT)}`, 'Solved in 2 steps'],
      [`file_name=a.txt&my_moves=8&my_diagonal_cost=sqrt2#file=${packed(TEXT)}`, 'costing 3.41'],
      ['source=drawing#drawing=S10-000-01G', 'Solved in 4 steps'], ['#text=+', 'an example'],
      ['file_name=large.png', 'Not solved'],
    ]) {
      await visit.show(`tab=solve&${link}`);
      assert.ok((await visit.headline()).includes(answer), link);
    }
    assert.match(await visit.problemAt('file'), /came without its maze/);
  });
}
