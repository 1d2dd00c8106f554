import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { outputOf } from '../support/shell.js';
import { PHONE } from '../support/visit.js';

const assertAlike = (color, other) =>
  assert.ok(color.every((part, at) => Math.abs(part - other[at]) <= 1), `${color} and ${other}`);

/** The shades of the ground in the SVG of the maze on show, the cheapest first. */
async function shadesInFile(visit) {
  await visit.unfold();
  const command = await visit.text('#solve-curl pre');
  const svg = outputOf(command.replace(/solve\??/, 'solve?format=svg&'));
  return [...String(svg).matchAll(/class="heat"[^>]*fill="#(\w{6})"/g)]
    .map(([, hex]) => [...Buffer.from(hex, 'hex')]);
}

export default function drawing(journey) {
  journey('solves a drawing as it changes', async (visit) => {
    await visit.go('tab=solve&source=drawing#drawing=S0000-00000-0000G');
    assert.equal(await visit.headline(), 'good: Solved in 6 steps');
    const pixelOf = await visit.projection([0, 0], [4, 2]);
    await visit.drag([[2, 0], [2, 2]].map(pixelOf));
    assert.equal(await visit.headline(), 'doubt: No path');
    await visit.drag([[4, 2], [1, 1]].map(pixelOf));
    assert.equal(await visit.headline(), 'good: Solved in 2 steps');

    for (const key of ['ArrowRight', 'ArrowRight', 'Space', 'ArrowRight', 'g']) {
      await visit.page.keyboard.press(key);
    }
    await visit.sees('#headline', 'Solved in 3 steps');
    assert.match(visit.page.url(), /#drawing=S00G0-00100-00100$/);
    await visit.page.goBack();
    await visit.sees('#headline', 'Solved in 2 steps');
  });

  journey('paints costs, and finds the cheapest way round them', async (visit) => {
    await visit.go('tab=solve&source=drawing#drawing=S000G-00000-00000');
    const pixelOf = await visit.projection([0, 0], [4, 0]);
    await visit.choose('Mud 5');
    await visit.drag([[2, 0], [2, 2]].map(pixelOf));
    assert.equal(await visit.headline(), 'good: Solved in 4 steps, costing 8');
    assertAlike(await visit.colorAt(pixelOf([2.35, 2.35])), (await shadesInFile(visit))[0]);
    await visit.drag([[2, 1], [2, 1]].map(pixelOf));
    assert.equal(await visit.headline(), 'good: Solved in 6 steps');
    assert.match(visit.page.url(), /#drawing=S050G-00000-00500$/);

    // A 9 is no tile until the numbers are said to be costs.
    visit.expectRefusal(422);
    await visit.choose('Photo or text');
    await visit.enter('text', 'S99G\n1551\n1111');
    await visit.tick('The numbers are the costs of steps');
    assert.match(await visit.headline(), / 7 steps/);
    const inText = await visit.projection([0, 0], [3, 0]);
    const [five, nine] = await shadesInFile(visit);
    assertAlike(await visit.colorAt(inText([1.35, 1.35])), five);
    assertAlike(await visit.colorAt(inText([1.35, 0.35])), nine);
  });

  journey('keeps the paint under an end, and its moves to itself', async (visit) => {
    await visit.go('tab=solve&source=drawing#drawing=S050G');
    const pixelOf = await visit.projection([0, 0], [4, 0]);
    await visit.drag([[4, 0], [2, 0]].map(pixelOf));
    assert.equal(await visit.headline(), 'good: Solved in 2 steps, costing 6');
    await visit.drag([[2, 0], [4, 0]].map(pixelOf));
    assert.match(visit.page.url(), /#drawing=S050G$/);

    for (const leave of [() => visit.choose('Photo or text'), () => visit.drop('a', 'S.\n.G')]) {
      await visit.show('tab=solve&source=drawing&my_moves=8#text=S.%0A.G');
      await leave();
      await visit.sees('#headline', 'Solved in 2 steps');
      assert.equal(visit.address.get('my_moves'), null);
    }
  });

  journey('rubs nothing out in a pinch', async (visit) => {
    await visit.go('tab=solve&source=drawing#drawing=S0000-01110-0000G');
    const pixelOf = await visit.projection([0, 0], [4, 2]);
    const [first, second, wider] = [[2, 1], [3, 1], [4, 1]].map(pixelOf);
    await visit.touch([[first], [first, second], [first, wider]]);
    await visit.press('Fit');
    assert.match(visit.page.url(), /#drawing=S0000-01110-0000G$/);
    assert.deepEqual(await visit.colorAt(first), COLORS.tile);
  }, PHONE);

  journey('keeps the drawing when a request fails', async (visit) => {
    await visit.go('tab=solve&source=drawing#drawing=S0000-00000-0000G');
    const pixelOf = await visit.projection([0, 0], [4, 2]);
    const reconnect = await visit.cutOff(/solve\?/);
    await visit.drag([[2, 0], [2, 1]].map(pixelOf));
    await visit.sees('.problem', 'did not answer');
    assert.deepEqual(await visit.colorAt(pixelOf([2, 1])), COLORS.tile);
    await reconnect();
    await visit.press('Retry');
    assert.equal(await visit.headline(), 'good: Solved in 6 steps');
  });
}
