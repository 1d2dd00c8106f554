import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { CLIPBOARD, packed, PHONE } from '../support/visit.js';

const MARKED = 'maze?shape=hex&size=9&seed=2&format=png&cell=50';
/** Its ends are far from the outer wall, so it has no gaps either. */
const UNMARKED = `${MARKED}&markers=none&start=3,3&goal=5,5`;

/** Three cells, in pixels from its middle. With a dot in each, any two may be the ends. */
const DOTS = [[-162, -87], [138, 87], [-112, 173]];

/** EXIF data that says: turn this a quarter clockwise. */
const TURNED = Buffer.from(
  'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

/** The maze on tinted paper, stored on its side as a phone's camera would. */
async function photograph(visit, target, dots = []) {
  const base64 = await visit.page.evaluate(async ([url, spots]) => {
    const image = await createImageBitmap(await (await fetch(url)).blob());
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [image.height + 200, image.width + 80];
    const context = canvas.getContext('2d');
    context.fillStyle = '#e8dfcc';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.globalCompositeOperation = 'multiply';
    context.translate(canvas.width / 2, canvas.height / 2);
    context.rotate(-1.52);
    context.drawImage(image, -image.width / 2, -image.height / 2);
    context.fillStyle = '#9030c0';
    for (const [x, y] of spots) {
      context.beginPath();
      context.arc(x, y, 11, 0, 2 * Math.PI);
      context.fill();
    }
    return canvas.toDataURL('image/jpeg', 0.97).split(',')[1];
  }, [target, dots]);
  const jpeg = Buffer.from(base64, 'base64');
  return Buffer.concat([jpeg.subarray(0, 2), TURNED, jpeg.subarray(2)]);
}

async function canvasPixel(visit, across, down) {
  const { x, y, width, height } = await visit.page.locator('#stage canvas').boundingBox();
  return [x + width / 2 + across, y + height / 2 + down];
}

export default function photo(journey) {
  journey('solves a photo from the camera, the right way up, and downloads it', async (visit) => {
    await visit.go('tab=solve');
    const buffer = await photograph(visit, MARKED);
    const [chooser] = await Promise.all(
      [visit.page.waitForEvent('filechooser'), visit.page.getByLabel('Take a photo').tap()]);
    assert.equal(await chooser.element().getAttribute('capture'), 'environment');
    await chooser.setFiles({ name: 'IMG 1.jpg', mimeType: 'image/jpeg', buffer });
    await visit.sees('#headline', 'Found a route');
    await visit.assertAccessible();

    const { picture } = await visit.ask('solve', buffer);
    const pixelOf = await visit.projection(picture.start, picture.goal);
    const midway = pixelOf(picture.path[picture.path.length >> 1]);
    const [red, , blue] = await visit.colorAt(midway);
    assert.ok(red - blue > 60, 'the route is where the service put it');
    const paper = await visit.colorAt(pixelOf([20, picture.height - 20]));
    assert.ok(Math.abs(paper[2] - 0xcc) < 10, 'the photo is upright beneath it');

    const { name, bytes } = await visit.download('#download-solved');
    assert.match(name, /^IMG-1-solved-\w{4}\.png$/);
    assert.ok(bytes.equals(await visit.bytesOf('solve?format=png&overlay=true', buffer)));
  }, PHONE);

  journey('draws the route in the colour that the download has', async (visit) => {
    await visit.go('tab=solve');
    const colors = new Set();
    for (const walls of ['000000', 'd01020']) {
      const png = await visit.bytesOf(`maze?size=5&seed=2&format=png&wall_color=${walls}`);
      const svg = String(await visit.bytesOf('solve?format=svg&overlay=true', png));
      const [, color] = svg.match(/id="solution"[^>]*stroke="#(\w{6})"/);
      await visit.show(`tab=solve#file=${packed(png)}`);
      assert.ok((await visit.spot([...Buffer.from(color, 'hex')])).area > 100, color);
      colors.add(color);
    }
    assert.equal(colors.size, 2);
  });

  journey('asks for unclear ends, and lets them be dragged', async (visit) => {
    visit.expectRefusal(422);
    await visit.go('tab=solve');
    await visit.drop('maze.jpg', await photograph(visit, UNMARKED));
    await visit.sees('#headline', 'Tap the start');
    const [start, goal, better] = await Promise.all([[-130, -130], [130, 130], [-130, 130]]
      .map((offset) => canvasPixel(visit, ...offset)));
    await visit.page.mouse.click(...start);
    await visit.sees('#headline', 'Now tap the goal');
    await visit.page.mouse.click(...goal);
    await visit.sees('#headline', 'Found a route');

    async function assertNear(color, [x, y]) {
      const spot = await visit.spot(color);
      assert.ok(Math.hypot(spot.x - x, spot.y - y) < 30);
      return [spot.x, spot.y];
    }
    await visit.drag([await assertNear(COLORS.goal, goal), start, better]);
    await assertNear(COLORS.goal, better);
    await assertNear(COLORS.start, start);
    assert.ok((await visit.spot(COLORS.route)).area > 0);
  });

  journey('offers the likeliest ends of a photo by the numbers of their rings', async (visit) => {
    visit.expectRefusal(422);
    await visit.go('tab=solve');
    const jpeg = await photograph(visit, UNMARKED, DOTS);
    await visit.drop('maze.jpg', jpeg);
    await visit.sees('#likely-ends', 'From');
    const { candidates, choices: [{ query }] } = await visit.ask('solve', jpeg);
    const ends = [...new URLSearchParams(query).values()];
    const [from, to] = ends.map((pixel) => candidates.map(String).indexOf(pixel) + 1);
    await visit.press(`From ${from} to ${to}`);
    await visit.sees('#headline', 'Found a route');
    assert.deepEqual(['start', 'goal'].map((end) => visit.address.get(`my_${end}_pixel`)), ends);
    assert.ok(await visit.page.locator('#likely-ends').isHidden());
  });

  journey('solves a picture pasted on any tab, and takes it away', async (visit) => {
    await visit.go();
    const png = await visit.bytesOf('maze?size=6&seed=1&format=png');
    await visit.pasteFile('image.png', png);
    const { solution } = await visit.ask('maze?size=6&seed=1');
    await visit.sees('#headline', `Solved in ${solution.steps} steps`);
    await visit.openTab('Print & export');
    await visit.choose('PDF');
    assert.ok((await visit.download()).bytes
      .equals(await visit.bytesOf('solve?format=pdf&overlay=true&solution=true', png)));
    assert.equal(await visit.page.locator('.note, .problem').count(), 0);
  });

  journey('shows a picture that only the service can decode', async (visit) => {
    await visit.go('tab=solve');
    await visit.drop('maze.pbm', 'P1 5 5 1 0 1 1 1 1 0 0 0 1 1 1 1 0 1 1 0 0 0 1 1 0 1 1 1\n');
    await visit.sees('#headline', '8 steps');
    assert.ok((await visit.spot(COLORS.route)).area > 0);
  });

  journey('solves its own PDF and SVG, and any page of a book', async (visit) => {
    await visit.go('tab=solve');
    for (const [format, seed] of [['pdf', 1], ['svg', 2]]) {
      const maze = `maze?size=6&seed=${seed}`;
      await visit.drop(`maze.${format}`, await visit.bytesOf(`${maze}&format=${format}`));
      await visit.sees('#reading', format.toUpperCase());
      await visit.sees('#headline', `Solved in ${(await visit.ask(maze)).solution.steps} steps`);
      assert.ok((await visit.spot(COLORS.route)).area > 0);
    }
    const book = 'mazes?count=2&size=4..7&seed=1&format=pdf';
    await visit.drop('book.pdf', await visit.bytesOf(book));
    await visit.sees('#reading', '4 × 4');
    await visit.enter('my_page', '2');
    await visit.sees('#reading', '7 × 7');
  });

  journey('shows a PDF whose ends are unclear, so that they can be tapped', async (visit) => {
    visit.expectRefusal(422);
    await visit.go('tab=solve');
    await visit.drop('maze.pdf', await visit.bytesOf(UNMARKED.replace('png', 'pdf')));
    await visit.sees('#headline', 'Tap the start');
    await visit.page.mouse.click(...await canvasPixel(visit, -90, -90));
    await visit.sees('#headline', 'Now tap the goal');
    await visit.page.mouse.click(...await canvasPixel(visit, 90, 60));
    await visit.sees('#headline', 'Found a route');
  });

  journey('says so when a link cannot hold its picture or its mask', async (visit) => {
    await visit.go('tab=solve');
    const jpeg = await photograph(visit, MARKED);
    for (const [tab, thing, member] of [['solve', 'maze', 'file'], ['', 'mask', 'mask']]) {
      await visit.go(`tab=${tab}&w=30&h=20`);
      await visit.drop('large.jpg', jpeg);
      await visit.page.waitForURL(new RegExp(`#${member}=left-out`));
      const picture = await visit.picture();
      await visit.page.reload();
      assert.equal(await visit.picture(), picture);
      await visit.press('Copy link');
      await visit.sees('.toast', `your ${thing} is too large`);
      await visit.follow(await visit.clipboard());
      assert.match(await visit.problemAt(member), new RegExp(`came without its ${thing}`));
      assert.equal((await visit.spot(COLORS.start)).area, 0, 'no other maze stands in');
    }
  }, CLIPBOARD);
}
