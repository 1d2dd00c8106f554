/** From an age to a printed sheet: the first screen, and what the printer gets. */

import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { mismatchOf, patchesInFile, poppler } from '../support/pdf.js';
import { PHONE } from '../support/visit.js';

/** Checks that the browser's own Print gives the pages of this PDF, and no others. */
async function assertPrints({ page }, pdf, label) {
  const printed = await page.pdf({ format: 'A4', preferCSSPageSize: true });
  const [count, wanted] = [printed, pdf]
    .map((file) => Number(String(poppler('pdfinfo', file, '-')).match(/Pages: +(\d+)/)[1]));
  assert.equal(count, wanted, label);
  const mismatch = mismatchOf(patchesInFile(printed, count), patchesInFile(pdf, count));
  assert.ok(mismatch < 0.25, `${label}: ${mismatch}`);
}

/** Gives a function that tells the service's own account of the last maze that the page drew. */
function watchMazes(visit) {
  let last;
  visit.page.on('request', (request) => {
    if (request.url().includes('encoding=graph')) last = request.url().slice(visit.url.length);
  });
  return async () => {
    await visit.settle();
    return decodeURIComponent((await visit.ask(last)).query);
  };
}

export default function sheet(journey) {
  journey('goes from an age to a printed sheet in two taps', async (visit) => {
    const { page } = visit;
    await visit.go();
    assert.doesNotMatch(await visit.text('body'), /backtracker|mask|seed|algorithm/i);
    await visit.assertAccessible();
    await page.locator('#presets img:visible')
      .evaluateAll((all) => Promise.all(all.map((image) => image.decode())));
    await page.evaluate(() => {
      window.print = () => {
        window.pagesPrinted = document.querySelector('#sheets').children.length;
      };
    });
    await page.getByRole('radio', { name: '5', exact: true }).tap();
    await page.getByRole('button', { name: 'Print', exact: true }).tap();
    await page.waitForFunction(() => window.pagesPrinted === 1);

    const pdf = await visit.bytesOf(`maze?age=5&seed=${visit.address.get('seed')}&format=pdf`);
    const { name, bytes } = await visit.download('#save-sheet');
    assert.match(name, /^maze-age-5-\w{4}\.pdf$/);
    assert.ok(bytes.equals(pdf), 'a phone gets the maze that the age alone names');
    await assertPrints(visit, pdf, 'Make');
  }, { ...PHONE, colorScheme: 'dark', proxied: true });

  journey('gives the sheet for the browser’s own Print, on each tab', async (visit) => {
    visit.expectRefusal(400);
    for (const [link, target] of [
      ['age=4&shape=organic&letters=Ann', 'maze?age=4&shape=organic&letters=Ann&h=6'],
      ['age=4&tab=play&title=Hi', 'maze?age=4&title=Hi'],
      ['age=4&tab=take&paper=a5&with_solution=true', 'maze?age=4&paper=a5&solution=true'],
      ['age=4&tab=take&format=book&count=2', 'mazes?age=4&count=2'],
    ]) {
      await visit.show(`${link}&seed=1`);
      await assertPrints(visit, await visit.bytesOf(`${target}&seed=1&format=pdf`), link);
    }
    const png = await visit.bytesOf('maze?size=5&seed=1&format=png');
    await visit.openTab('Solve mine');
    await visit.drop('maze.png', png);
    await visit.sees('#headline', 'Solved');
    await assertPrints(visit, await visit.bytesOf('solve?format=pdf&overlay=true', png), 'PNG');

    await visit.show('age=4&seed=1&title=迷');
    await visit.press('Print');
    await visit.sees('.toast', /Nothing was printed.*font lacks/);
  });

  journey('has presets that are puzzles, and lets nothing leak into the next', async (visit) => {
    const queryOnShow = watchMazes(visit);
    await visit.go('age=3&seed=1&title=Old&solution=true&with_solution=true');
    await visit.press('More');
    for (const [title, words] of [
      ['Round', 'algorithm=puzzle&shape=polar'], ['Cat', 'puzzle&shape=organic&outline=cat'],
      ['Bridges', 'puzzle&weave=80'], ['Floors', 'puzzle&levels=2'], ['Cave', 'cave'],
      ['Dungeon', 'locks=2'], ['Endless', 'chunk=0,0'], ['Classic', 'w=4&h=5&seed=1&age=3'],
    ]) {
      await visit.press(title);
      assert.ok((await queryOnShow()).includes(words), title);
      assert.equal(await visit.text('#presets [aria-pressed=true]'), title);
      assert.equal(await visit.page.locator('.note, .problem').count(), 0, title);
    }
    assert.equal(String(visit.address), 'age=3&seed=1');

    await visit.select('difficulty', 'hard');
    assert.match(await visit.text('label:has([name=difficulty])'), /^Wrong turns[^]*Many/);
    assert.match(await queryOnShow(), /algorithm=puzzle&difficulty=90/);
    await visit.select('algorithm', 'prim');
    assert.match(await visit.text('label:has([name=difficulty])'), /^Length[^]*Longer/);
  });

  journey('spells a name as it is typed, in rows if it is long', async (visit) => {
    const queryOnShow = watchMazes(visit);
    await visit.go('age=5&seed=1');
    await visit.press('A name');
    await visit.page.keyboard.type('Zoë');
    assert.match(await queryOnShow(), /letters=Zoë&/);
    for (const [name, rows] of [
      ['Christopher', 'Chris/topher'], ['Anna-Louise de Witt', 'Anna-/Louise/de Witt'],
    ]) {
      await visit.enter('letters', name);
      assert.equal((await queryOnShow()).match(/letters=([^&]*)/)[1].replaceAll('\n', '/'), rows);
      assert.equal(await visit.page.locator('.note, .problem').count(), 0, name);
    }
  });

  journey('draws the walls in the look of the sheet', async (visit) => {
    visit.expectRefusal(400);
    // The top right corner of the outer wall, which the round look cuts off.
    for (const [link, isRound] of [
      ['age=4', true], ['age=4&moved_start=1,1', true], ['age=4&look=plain', false],
      ['age=9', false], ['look=round', true], ['look=misspelt', false],
    ]) {
      await visit.show(`${link}&w=4&h=4&seed=1&start=0,0&goal=3,3`);
      const pixelOf = await visit.projection(link.includes('moved') ? [1, 1] : [0, 0], [3, 3]);
      assert.deepEqual(await visit.colorAt(pixelOf([2.5, -0.5])), COLORS.wall, link);
      assert.deepEqual(await visit.colorAt(pixelOf([3.53, -0.53])),
        isRound ? [255, 255, 255] : COLORS.wall, link);
    }
  });

  journey('puts pictures at the ends, and hides one in the solution', async (visit) => {
    await visit.go('age=5&seed=1');
    const plain = await visit.picture();
    await visit.choose('Mouse and cheese');
    assert.notEqual(await visit.picture(), plain);
    await visit.tick('Hidden picture');
    assert.match(await visit.text('[data-when=hiding]'), /a large maze, even for a young/);
    await visit.press('Heart');
    await visit.tick('Show solution');
    const query = 'maze?age=5&seed=1&outline=heart&reveal=true&start_art=🐭&goal_art=🧀';
    const { bytes } = await visit.download('#save-sheet');
    assert.ok(bytes.equals(await visit.bytesOf(`${query}&format=pdf&solution=true`)));

    const svg = String(await visit.bytesOf(`${query}&format=svg&solution=true`));
    const shade = Buffer.from(svg.match(/id="solution"[^>]*fill="#(\w{6})"/)[1], 'hex');
    const { solution: { path }, start, goal } = await visit.ask(query);
    const pixelOf = await visit.projection(start, goal);
    const shown = await visit.colorAt(pixelOf(path[path.length >> 1]));
    assert.ok(shown.every((part, at) => Math.abs(part - shade[at]) <= 1), 'shaded as in print');
    assert.equal((await visit.spot(COLORS.path)).area, 0);
  });
}
