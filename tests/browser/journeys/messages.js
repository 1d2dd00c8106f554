/** How the page words the service's notices and problems, and offers its choices. */

import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { JARGON, PHONE } from '../support/visit.js';

const MAZE = '#######\n#S#...#\n#.#.#.#\n#...#E#\n#######';

/** The zeros are laid out as walls, and the ones as the corridors between them. */
const ZEROS_AS_WALLS = '0,0,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n0,1,1,1,0\n0,0,0,0,0';

const solving = (text, query = '') => `tab=solve&${query}#text=${encodeURIComponent(text)}`;

const choicesOn = ({ page }) => page.locator('.problem:visible button').allInnerTexts();

export default function messages(journey) {
  journey('quotes what the user typed without changing it', async (visit) => {
    visit.expectRefusal(422);
    await visit.go('tab=solve');
    for (const [text, quoted] of [
      [`${MAZE}\na=b the body`, '"a=b the body"'],
      ['a=b the body 0 = wall\n1 0 0\n1 1 0\n0 1 1', '"a=b the body 0 = wall"'],
      ['{"grid":[[0,0]],"a=b the body":1}', '"a=b the body"'],
      ['Send the body with w=3 to an endpoint', '"Send the body with w=3 to an endpoint"'],
    ]) {
      await visit.enter('text', text);
      const shown = await visit.text('#solve .controls');
      assert.ok(shown.includes(quoted), shown);
    }

    // The notices of a file that is not JSON come in a header.
    await visit.enter('text', '{"grid":[[0,0]],"출발 w=3., Send":1,"two":2}');
    await visit.download('#download-solved');
    const notes = visit.page.locator('.toast .note');
    await notes.first().waitFor();
    assert.deepEqual(await notes.allInnerTexts(), ['출발 w=3., Send', 'two']
      .map((name) => `The member "${name}" is not known, and was ignored.`));
  });

  journey('names controls, and not parameters, in what a link can get wrong', async (visit) => {
    visit.expectRefusal(400);
    visit.expectRefusal(422);
    for (const [query, words] of [
      ['levels=2&locks=1', '“Keys” does not go with “Floors”.'],
      ['shape=polar&levels=2', '“Floors” does not work with round cells.'],
      ['algorithm=cave&weave=50', '“Bridges” does not work with Cave.'],
      ['algorithm=eller&shape=hex', 'Eller needs a plain grid of squares.'],
      ['wrap=x&w=2', 'For “Joined edges”, this maze needs a width of at least 3.'],
      ['inner=30', 'A middle room of 30 leaves no way round it.'],
      ['tab=take&format=book&count=9&w=2&h=2', 'Tick “No puzzle twice”.'],
      ['tab=take&format=book&sections=2&heading_2=迷', 'Section 2: Heading has the character “迷”'],
      [solving('#####\n#S..#\n#####'), 'The goal is not marked, so it was put at column 3, row 1.'],
    ]) {
      await visit.show(`seed=1&${query}`);
      const shown = await visit.text(':is(.note, .problem):visible');
      assert.ok(shown.includes(words), shown);
      assert.doesNotMatch(shown, JARGON);
    }
  });

  journey('shows a message that it has no words for as it came', async (visit) => {
    visit.expectRefusal(422);
    const cause = 'Send the body again with a=b.';
    await visit.page.route(/solve\?/, (route) => route.fulfill({
      status: 422,
      contentType: 'application/problem+json',
      json: {
        code: 'ambiguous_body', reason: 'unheard_of', remedy: 'keep_bytes', cause,
        detail: `${cause} Use curl.`,
        choices: [
          { query: 'moves=8&radius=2', detail: 'The page has no radius.' },
          { query: 'wall=%26&moves=8', detail: '<b>Both</b>' },
        ],
      },
    }));
    await visit.go(solving(MAZE));
    assert.equal(await visit.text('.problem p'), cause);
    assert.deepEqual(await choicesOn(visit), ['<b>Both</b>']);
    await visit.press('<b>Both</b>');
    assert.deepEqual([visit.address.get('my_wall'), visit.address.get('my_moves')], ['&', '8']);
  });

  journey('offers the choices that settle a doubt, on each tab that meets it', async (visit) => {
    visit.expectRefusal(422);
    await visit.go(solving(ZEROS_AS_WALLS));
    const { choices } = await visit.ask('solve', ZEROS_AS_WALLS);
    assert.deepEqual(await choicesOn(visit), choices.map(({ detail }) => detail));
    await visit.assertAccessible();
    const zeros = choices.find(({ query }) => query === 'wall=0').detail;
    await visit.press(zeros);
    assert.match(await visit.headline(), / 4 steps/);
    assert.equal(await visit.control('my_wall').inputValue(), '0');
    assert.match(await visit.text('#reading'), /“0”, as chosen by you/);

    await visit.back();
    await visit.openTab('Play');
    await visit.press(zeros);
    assert.ok((await visit.spot(COLORS.walker)).area > 0);
  }, PHONE);

  journey('offers the layers of a map whose walls could be in either', async (visit) => {
    visit.expectRefusal(422);
    const layer = (name, tiles) =>
      ({ type: 'tilelayer', name, width: 3, height: 3, data: [...tiles].map(Number) });
    const map = JSON.stringify({
      type: 'map', orientation: 'orthogonal', width: 3, height: 3, tilewidth: 16, tileheight: 16,
      layers: [layer('one', '010010000'), layer('two', '000110000')],
    });
    await visit.go(solving(map));
    await visit.press('Take "two" for the walls.');
    assert.match(await visit.headline(), / 4 steps/);
    assert.equal(await visit.control('my_layer').and(visit.page.locator(':visible')).inputValue(),
      'two');
  });

  journey('rings the pixel that is in doubt, and offers to pass it', async (visit) => {
    visit.expectRefusal(422);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="360" height="320">
      <g fill="none" stroke="black" stroke-width=".1"
        transform="rotate(2) translate(60 60) scale(40)">
        <path d="M1 0H6V5M5 5H0V0M0 1H5M1 2H6M1 4H6M0 3H2M3 3H6"/>
        <path d="M2 3H3" stroke="#999"/></g></svg>`;
    const { pixel, choices } = await visit.ask('solve', svg);
    await visit.go('tab=solve');
    await visit.drop('maze.svg', svg);
    await visit.sees('.problem', 'barred at the orange ring');
    const ring = await visit.spot(COLORS.walker);
    await visit.press(choices[0].detail);
    await visit.sees('#headline', 'Found a route');
    const { picture } = await visit.ask(`solve?${choices[0].query}`, svg);
    const [x, y] = (await visit.projection(picture.start, picture.goal))(pixel);
    assert.ok(Math.hypot(ring.x - x, ring.y - y) < 8);
  });
}
