import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { PHONE } from '../support/visit.js';

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

/** Whether all of it can be seen, past every box that scrolls. */
function isInSight({ page }, selector) {
  return page.locator(selector).first().evaluate((element) => new Promise((resolve) => {
    new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.99)).observe(element);
  }));
}

/** Runs in the page. */
function faultsOfType() {
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const small = visible('input:not([type]), [type=number], select, textarea')
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16);
  const clipped = visible('nav a, label, button:not(#copy-link), summary, .controls, #headline')
    .filter((box) => box.scrollWidth > box.clientWidth + 1);

  const ruler = document.createElement('canvas').getContext('2d');
  const cramped = visible('select').filter((select) => {
    ruler.font = getComputedStyle(select).font;
    const arrowAndPadding = 34;
    return ruler.measureText(select.selectedOptions[0].text).width
      > select.clientWidth - arrowAndPadding;
  });
  return [...small, ...clipped, ...cramped].map((element) => element.name || element.innerText);
}

async function fitsTogether(visit) {
  for (const [query, ...controls] of [
    ['age=5', '#print-sheet', '#save-sheet', '#new-maze', '.ages'],
    ['tab=play', '[data-heading="2"]', '#steps', '#next-maze'],
    ['tab=play&shape=hex&levels=2', '[data-heading="1"]', '[data-heading="9"]', '#next-maze'],
    ['tab=watch&phase=solving&versus=dfs', '#toggle', '#timeline', '#tallies', '#rival-stage'],
    ['tab=solve', '#headline', '#file', '#download-solved'],
    ['tab=solve&source=drawing', '#headline', '.brushes'],
    ['tab=take&format=book', '#download', '#page-on', '.formats'],
  ]) {
    await visit.show(`seed=1&${query}`);
    for (const selector of ['canvas:visible', ...controls]) {
      assert.ok(await isInSight(visit, selector), `${selector} in ${query}`);
    }
    assert.ok((await visit.canvas.boundingBox()).height > 160, query);
    assert.deepEqual(await visit.page.evaluate(faultsOfType), [], query);
  }
}

export default function phones(journey) {
  journey('leaves no tab lit after a tap and Back', async (visit) => {
    await visit.show('age=3&seed=1');
    const link = visit.page.locator('#to-play');
    const background = () => link.evaluate((node) => getComputedStyle(node).backgroundColor);
    const before = await background();
    await link.tap();
    await visit.back();
    assert.equal(await background(), before);
  }, PHONE);

  for (const [width, height] of [[390, 720], [375, 553], [667, 331]]) {
    journey(`fits the maze and its controls together at ${width} by ${height}`, fitsTogether,
      phone(width, height));
  }

  journey('shows an answer and a refusal without a scroll', async (visit) => {
    visit.expectRefusal(422);
    await visit.go('tab=solve');
    await visit.enter('text', 'S.#\n#.G');
    assert.ok(await isInSight(visit, 'text=Solved in 3 steps'));
    assert.ok(await isInSight(visit, '#stage canvas'));
    await visit.enter('my_goal', '2,0');
    assert.ok(await isInSight(visit, '.problem'));
    assert.ok((await visit.spot(COLORS.walker)).area > 0, 'the wall that was chosen is ringed');

    const rings = [];
    for (const row of ['#S S #', '#S  S#']) {
      await visit.enter('text', `######\n${row}\n#   G#\n######`);
      for (const part of ['#stage canvas', '.problem']) assert.ok(await isInSight(visit, part));
      rings.push(await visit.spot(COLORS.walker));
    }
    assert.ok(rings[1].x > rings[0].x + 3, 'the ring is on the second start');
    await visit.press('Start at [4, 1].');
    assert.match(await visit.headline(), / 1 step/);
  }, phone(375, 553));

  journey('gives a race, a book’s form and an expert’s maze the room they need', async (visit) => {
    await visit.go('w=30&h=20&seed=7&tab=watch&phase=solving&versus=dfs');
    for (const stage of ['#stage', '#rival-stage']) {
      const start = await visit.spot(COLORS.start, stage);
      assert.ok((await visit.spot(COLORS.goal, stage)).x - start.x > 270, stage);
    }
    assert.ok(await isInSight(visit, '#verdict'));

    await visit.show('age=4&seed=1&tab=take&format=book&sections=3&count=1&count_2=1&count_3=1');
    await visit.page.locator('.section >> nth=0').evaluate((box) => box.scrollIntoView());
    for (const part of ['.section', '.section + .section', '#download']) {
      assert.ok(await isInSight(visit, part), part);
    }
    const flash = await visit.canvas.evaluate((it) => getComputedStyle(it).webkitTapHighlightColor);
    assert.equal(flash, 'rgba(0, 0, 0, 0)');

    for (const expert of ['age=expert', 'algorithm=growing-tree&bias=85&w=32&h=32']) {
      await visit.show(`${expert}&seed=1&tab=play`);
      const { area } = await visit.spot(COLORS.walker);
      assert.ok(area > 150, `${expert}: the dot is ${area} pixels`);
    }
  }, phone(390, 720));

  journey('keeps the dot in sight when the phone is turned', async (visit) => {
    await visit.go('tab=play&w=60&h=60&seed=1&start=59,59&goal=0,0');
    for (const [width, height] of [[720, 390], [390, 720]]) {
      await visit.page.setViewportSize({ width, height });
      await visit.page.evaluate(() => new Promise(requestAnimationFrame));
      await visit.page.evaluate(() => new Promise(requestAnimationFrame));
      const { area, y } = await visit.spot(COLORS.walker);
      assert.ok(area > 0 && y < height);
    }
  }, phone(390, 720));

  journey('has fields of 16 pixels, and clips no label at 320', async (visit) => {
    for (const query of [
      'age=5&letters=Al', 'algorithm=random-fill', 'algorithm=dungeon', 'wrap=y',
      'tab=play&shape=hex&levels=2', 'tab=watch&phase=solving',
      'tab=solve&my_moves=8', 'tab=solve&source=drawing',
      'tab=take&format=book&sections=2&markers=words&paper=letter', 'tab=take&format=tiled',
      'tab=take&format=book&age=adult&count=1&part=cover&preset=hidden&font=child',
    ]) {
      await visit.show(`seed=1&${query}`);
      await visit.unfold();
      assert.deepEqual(await visit.page.evaluate(faultsOfType), [], query);
    }
  }, phone(320, 568));
}
