import assert from 'node:assert/strict';
import { ACROSS, DOWN, mismatchOf, patchesInFile, poppler } from '../support/pdf.js';
import { packed } from '../support/visit.js';

/** So narrow that the preview shows one page at a time. */
const TALL = { viewport: { width: 1000, height: 900 } };

/** The sections that the page would ask for. */
const sectionsOf = async (visit) =>
  JSON.parse((await visit.text('#take-curl pre')).match(/--data-raw '(.*)'$/s)[1]).sections;

/** How light each patch of the preview is, where the page is all that lies within its frame. */
async function patchesOnShow(visit) {
  await visit.settle();
  return visit.page.locator('#stage canvas').evaluate((canvas, [across, down]) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    const pixels = new Int32Array(data.buffer);
    const isInked = (pixel) => pixel !== -1;
    const [first, last] = [pixels.findIndex(isInked), pixels.findLastIndex(isInked)];
    const [left, top] = [first % width + 1, Math.floor(first / width) + 1];
    const [right, bottom] = [last % width, Math.floor(last / width)];
    const patches = Array.from({ length: across * down }, () => []);
    for (let y = top + 1; y < bottom - 1; y++) {
      for (let x = left + 1; x < right - 1; x++) {
        const [red, green, blue] = data.subarray(4 * (y * width + x));
        const row = Math.floor((y + 0.5 - top) / (bottom - top) * down);
        const column = Math.floor((x + 0.5 - left) / (right - left) * across);
        patches[row * across + column].push(0.3 * red + 0.59 * green + 0.11 * blue);
      }
    }
    return patches.map((shades) => shades.reduce((sum, shade) => sum + shade) / shades.length);
  }, [ACROSS, DOWN]);
}

export default function book(journey) {
  journey('builds a book of sections, with print options', async (visit) => {
    await visit.go('tab=take&format=book&w=6&h=6&seed=1');
    await visit.enter('title', 'Ann’s <b>Mazes');
    await visit.enter('heading', 'Warm up');
    await visit.enter('count', '3');
    await visit.enter('largest', '10');
    await visit.press('Add a section');
    await visit.press('Add a section');
    await visit.page.keyboard.type('Bridges\n');
    await visit.select('preset_3', 'bridges');
    await visit.enter('count_3', '2');
    await visit.press('Remove section 2');
    await visit.select('paper', '6x9in');
    await visit.select('markers', 'words');
    await visit.enter('goal_label', 'Home');
    await visit.enter('first', '41');
    await visit.enter('gutter', '5mm');
    await visit.select('caption', 'full');
    await visit.assertAccessible();
    await visit.page.reload();
    await visit.settle();

    const { bytes } = await visit.download();
    const text = String(poppler('pdftotext', bytes, '-layout', '-', '-'));
    assert.match(text, /Ann’s <b>Mazes\s+5 mazes[^]*Warm up\s+Maze 41\s+6×6[^]*Home/);
    assert.match(text, /Maze 43\s+10×10[^]*Bridges\s+Maze 44[^]*weave=80[^]*Answer 45/);
    const info = String(poppler('pdfinfo', bytes, '-'));
    assert.match(info, /432 x 648 pts/);
    assert.equal(await visit.text('#stage .caption'),
      `Page 1 of ${info.match(/Pages: +(\d+)/)[1]}`);
    assert.equal(await visit.page.locator('.note, .problem').count(), 0);
  });

  journey('previews the pages as a PDF reader draws them', async (visit) => {
    for (const [query, pages] of [
      ['title=Λαβύρινθοι&count=2&shape=polar&size=5&ink=black&markers=words', 3],
      ['count=700&w=12&h=12&look=round&heatmap=true&answers=false', 2],
    ]) {
      await visit.go(`tab=take&format=book&seed=1&${query}`);
      const { bytes } = await visit.download();
      for (let page = 1; page <= pages; page++) {
        const shown = await patchesOnShow(visit);
        const [same, next] = [page, page % pages + 1]
          .map((number) => mismatchOf(shown, patchesInFile(bytes, number)));
        assert.ok(same < 0.15 && same < next / 2, `${query}, page ${page}: ${same}, ${next}`);
        if (page < pages) await visit.press('Next page');
      }
    }
  }, TALL);

  journey('keeps its place in a book, or opens the last page of a shorter one', async (visit) => {
    await visit.go('tab=take&format=book&w=4&h=4&seed=1&count=12&per_page=1&answers=false');
    await visit.page.locator('#page-slider').fill('9');
    await visit.sees('#stage .caption', /^Page 9 of 12$/);
    await visit.select('look', 'round');
    await visit.sees('#stage .caption', /^Page 9 of 12$/);
    await visit.enter('count', '4');
    await visit.sees('#stage .caption', /^Page 4 of 4$/);
  }, TALL);

  journey('gives a book its ages, its front pages and its cover', async (visit) => {
    await visit.go('tab=take&format=book&age=5&seed=1&count=2&caption=full&answers=false');
    await visit.select('youngest', '3');
    for (const [name, words] of Object.entries({
      title: 'Paths', subtitle: 'For Ann', author: 'Bo', copyright: 'Mine.', instructions: 'Go on.',
    })) await visit.enter(name, words);
    await visit.tick('Leave the back of each puzzle blank');
    const pages = await visit.download();
    const text = String(poppler('pdftotext', pages.bytes, '-layout', '-', '-'));
    assert.match(text, /Paths\s+For Ann[^]*Bo[^]*Mine\.[^]*How to Play\s+Go on\./);
    assert.match(text, /Maze 1\s+4×5[^\f]*\f\s*\f[^\f]*Maze 2\s+7×9/);

    await visit.choose('Cover');
    await visit.enter('blurb', 'On the back');
    await visit.enter('cover_art', '🐭');
    const cover = await visit.download();
    assert.match(cover.name, /^maze-book-Paths-cover-\w{4}\.pdf$/);
    assert.match(String(poppler('pdftotext', cover.bytes, '-', '-')), /On the back/);
    assert.equal(await visit.text('#stage .caption'), 'Page 1 of 1');

    await visit.show('tab=take&format=book&age=5&seed=1&count=2&sections=5&preset_2=hidden'
      + '&preset_3=shapes&preset_4=dungeon&youngest_4=3&preset_5=floors&fill=true&press=true'
      + '&count_2=1&count_3=1&count_4=2&count_5=1&gutter=10mm');
    assert.deepEqual((await sectionsOf(visit)).map(({ fill }) => fill),
      ['true', undefined, undefined, 'true', undefined]);
    assert.deepEqual(await visit.page.locator('.note, .problem').allInnerTexts(), []);
    await visit.show('tab=take&format=book&age=5&seed=1&count=1&letters=Al&reveal=true');
    assert.equal((await sectionsOf(visit))[0].reveal, 'true');
  });

  journey('keeps the widths of a book to what was asked', async (visit) => {
    const first = async () => (await sectionsOf(visit))[0];
    const link = 'tab=take&format=book&w=8&h=8&seed=1&count=2';
    for (const [name, value, widths] of [['largest', '5', '5..5'], ['smallest', '9', '9..9']]) {
      await visit.show(link);
      await visit.enter(name, value);
      assert.equal((await first()).w, widths);
    }
    await visit.enter('smallest', '0');
    assert.equal(await visit.problemAt('smallest'), 'Width must be a whole number from 1.');

    await visit.show(`${link}&smallest=20&largest=30`);
    await visit.openTab('Make');
    await visit.choose('Round');
    await visit.openTab('Print & export');
    assert.equal((await first()).size, '12');
    await visit.show(`${link}&kind=child&smallest=20&largest=30`);
    await visit.select('preset', 'round');
    assert.deepEqual(await first(), { count: '2', age: '7', shape: 'polar', algorithm: 'puzzle' });
  });

  journey('puts a mask in a book', async (visit) => {
    const mask = packed(' ## \n####\n');
    await visit.go(`tab=take&format=book&count=2&w=8&seed=1&caption=full#mask=${mask}`);
    assert.match(String(poppler('pdftotext', (await visit.download()).bytes, '-', '-')), /8×4/);
  });

  journey('downloads at the first click after a mistake is put right', async (visit) => {
    visit.expectRefusal(400);
    await visit.go('tab=take&format=book&w=5&h=5&seed=1');
    await visit.enter('count', '5000');
    await visit.press('Download the book');
    await visit.sees('#take .problem', /./);
    await visit.control('count').fill('3');
    const { x, y, width, height } = await visit.page.locator('#download').boundingBox();
    const [file] = await Promise.all([
      visit.page.waitForEvent('download'),
      visit.page.mouse.click(x + width / 2, y + height / 2, { delay: 100 }),
    ]);
    assert.match(file.suggestedFilename(), /^maze-book-\w{4}\.pdf$/);
  });

  journey('states the true limit of a book, beside the section that breaks it', async (visit) => {
    visit.expectRefusal(422);
    await visit.go('tab=take&format=book&w=60&h=60&seed=1&count=0');
    await visit.press('Download the book');
    assert.match(await visit.text('.problem'), /1 to 1,000 puzzles/);
    await visit.enter('count', '300');
    assert.match(await visit.problemAt('count'), /up to 291 puzzles of this size/);
    await visit.enter('count', '1');
    await visit.press('Add a section');
    await visit.enter('heading_2', '迷路');
    assert.match(await visit.problemAt('heading_2'), /font lacks/);
  });
}
