import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { PHONE } from '../support/visit.js';
import { assertPerfect, begin, keysAlong, pixelsAlong, pressAll } from '../support/walking.js';

export default function play(journey) {
  journey('walks every shape by keyboard', async (visit) => {
    for (const [query, mask] of [
      ['shape=hex&w=4&h=4'], ['shape=triangle&w=6&h=3'], ['shape=polar&size=4'],
      ['shape=upsilon&w=4&h=4'],
      ['algorithm=random-fill&w=7&h=7&density=40&solvable=true'], ['w=4', '####\n##\n##\n'],
    ]) {
      const route = await begin(visit, `${query}&seed=3`, mask);
      await pressAll(visit, keysAlong(route));
      await assertPerfect(visit, route);
    }
  });

  journey('stops at walls, and compares a detour with the best', async (visit) => {
    const { keyboard } = visit.page;
    const route = await begin(visit, 'w=4&h=4&seed=3');
    await keyboard.press('ArrowUp');
    assert.equal(await visit.text('#steps'), '0');
    const detour = [route[0], route[1], ...route];
    await pressAll(visit, keysAlong(detour));
    assert.equal(await visit.headline(),
      `good: You made it in ${route.length + 1} steps. `
      + `The shortest way takes ${route.length - 1}.`);

    await visit.press('Undo');
    await keyboard.press('Backspace');
    assert.equal(await visit.text('#steps'), String(route.length - 1));
    assert.match(await visit.headline(), /^plain: Lead/);
    await visit.press('Start again');
    assert.equal(await visit.text('#steps'), '0');
  }, { proxied: true });

  journey('walks by dragging the mouse', async (visit) => {
    const route = await begin(visit, 'shape=polar&size=4&seed=5');
    await visit.drag(await pixelsAlong(visit, route));
    await assertPerfect(visit, route);
  });

  journey('walks by tapping, and by dragging a finger', async (visit) => {
    const route = await begin(visit, 'shape=hex&w=5&h=5&seed=5');
    const pixels = await pixelsAlong(visit, route);
    await visit.page.touchscreen.tap(...pixels[1]);
    await visit.sees('#steps', /^1$/);
    await visit.touch(pixels.slice(1).map((pixel) => [pixel]));
    await assertPerfect(visit, route);
  }, PHONE);

  journey('clears the score and the arrows when a maze is refused', async (visit) => {
    visit.expectRefusal(400);
    await visit.go('w=0&h=4&seed=3&tab=play');
    await visit.openTab('Make');
    await visit.enter('w', '4');
    await visit.openTab('Play');
    await pressAll(visit, ['ArrowRight', 'ArrowDown']);
    for (let step = 0; step < 3; step++) await visit.back();
    await visit.sees('#play .problem', /./);
    assert.equal(await visit.page.locator('#steps:visible, .pad:visible').count(), 0);
  });

  journey('keeps walking after a click on a zoom button or on text', async (visit) => {
    const keys = keysAlong(await begin(visit, 'w=4&h=4&seed=3'));
    await visit.press('Zoom in');
    await pressAll(visit, [keys[0]]);
    assert.equal(await visit.text('#steps'), '1');
    await visit.page.locator('#player .caption').click();
    await pressAll(visit, [keys[1]]);
    assert.equal(await visit.text('#steps'), '2');
  });

  journey('moves no button when the walk ends', async (visit) => {
    const route = await begin(visit, 'w=4&h=4&seed=3');
    const undo = visit.page.locator('#undo');
    const before = await undo.boundingBox();
    await pressAll(visit, keysAlong(route));
    await visit.sees('[part=status]', 'Perfect!');
    assert.deepEqual(await undo.boundingBox(), before);
  }, PHONE);

  journey('finds the walk again after Next maze and Back', async (visit) => {
    await pressAll(visit, keysAlong(await begin(visit, 'w=4&h=4&seed=3')).slice(0, 3));
    const picture = await visit.picture();
    await visit.press('Next maze');
    assert.equal(await visit.text('#steps'), '0');
    await visit.back();
    assert.equal(await visit.text('#steps'), '3');
    assert.equal(await visit.picture(), picture);
  });

  journey('says that the walk is finished, even offline', async (visit) => {
    const route = await begin(visit, 'w=4&h=4&seed=3');
    await visit.cutOff(/./);
    await pressAll(visit, keysAlong(route));
    await assertPerfect(visit, route);
  });

  journey('counts one step in the singular', async (visit) => {
    await pressAll(visit, keysAlong(await begin(visit, 'w=4&h=4&seed=3')).slice(0, 1));
    assert.match(await visit.page.locator('#steps').locator('..').innerText(), /^1 step\b/);
  });

  journey('does not show a maze with no way through as a success', async (visit) => {
    await visit.go('tab=play&algorithm=random-fill&w=8&h=8&density=80&solvable=false&seed=1');
    assert.equal(await visit.headline(), 'doubt: This maze has no way through.');
    assert.ok((await visit.spot(COLORS.walker)).area > 0);
  });
}
