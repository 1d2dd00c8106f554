import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';

const MASK = ' ### \n#####\n#####\n ### \n';

export default function make(journey) {
  journey('opens on a maze that the address restores', async (visit) => {
    await visit.go();
    await visit.unfold();
    const first = await visit.picture();
    const { solution } = await visit.ask(`maze?${visit.address}`);
    assert.match(await visit.text('#make-facts'), new RegExp(`\\b${solution.steps} steps`));
    assert.equal((await visit.spot(COLORS.path)).area, 0);

    await visit.choose('Hex');
    await visit.tick('Show solution');
    assert.ok((await visit.spot(COLORS.path)).area > 0);
    const second = await visit.picture();
    await visit.page.reload();
    assert.equal(await visit.picture(), second);
    await visit.press('New maze');
    assert.notEqual(await visit.picture(), second);

    for (let step = 0; step < 3; step++) await visit.page.goBack();
    await visit.sees('#stage .caption', 'square');
    assert.equal(await visit.picture(), first);
  }, { proxied: true });

  journey('offers every generator, and only what combines with it', async (visit) => {
    await visit.go('w=24&h=16&seed=1');
    const { generators } = await visit.ask('algorithms');
    const valuesOf = (locator) => locator.evaluateAll((all) => all.map(({ value }) => value));
    for (const { name, shapes, masks } of generators) {
      await visit.select('algorithm', name);
      assert.deepEqual(await valuesOf(visit.page.locator('[name=shape]:enabled')), shapes);
      assert.equal(await visit.control('mask').isEnabled(), masks);
      assert.equal(await visit.page.locator('.note, .problem').count(), 0, name);
    }
    await visit.select('algorithm', 'prim');
    await visit.choose('Round');
    assert.deepEqual(await valuesOf(visit.control('algorithm').locator(':enabled')),
      generators.filter(({ shapes }) => shapes.includes('polar')).map(({ name }) => name));
    await visit.enter('size', '4');
    assert.equal(await visit.text('#stage .caption'), '4 rings');
    assert.equal(await visit.control('w').isVisible(), false);
    assert.equal(await visit.page.locator('.note, .problem').count(), 0);
  });

  journey('takes a mask, and keeps it in the link', async (visit) => {
    await visit.go('w=10&h=3&seed=2');
    await visit.unfold();
    await visit.drop('mask.txt', MASK);
    await visit.sees('#stage .caption', '10 × 8');
    const { solution } = await visit.ask('maze?w=10&seed=2', MASK);
    assert.match(await visit.text('#make-facts'), new RegExp(`\\b${solution.steps} steps`));
    assert.ok(await visit.page.getByRole('radio', { name: 'Round' }).isDisabled());

    const [picture, link] = [await visit.picture(), visit.page.url()];
    await visit.press('Remove the mask');
    await visit.sees('#stage .caption', '10 × 3');
    await visit.control('outline').selectOption('heart');
    await visit.sees('#stage .caption', '10 × 9');
    await visit.follow(link);
    assert.equal(await visit.picture(), picture);
  }, { proxied: true });

  journey('shows what is wrong beside the control, as text', async (visit) => {
    visit.expectRefusal(400);
    await visit.go('w=5&h=5&seed=1&difficulty=75&goal=<b>x</b>');
    assert.equal(await visit.problemAt('goal'), 'Goal must be a column and a row, such as 0, 0.');
    assert.equal(await visit.control('goal').inputValue(), '<b>x</b>');
    assert.equal(await visit.page.locator('main b').count(), 0);
    assert.equal(await visit.control('difficulty').inputValue(), '75');
    await visit.assertAccessible();

    await visit.enter('goal', 'center');
    assert.equal(await visit.page.locator('.problem').count(), 0);
    await visit.enter('h', '90000');
    assert.match(await visit.problemAt('h'), /draws up to/);
    await visit.enter('h', '0');
    assert.equal(await visit.problemAt('h'), 'Height must be a whole number from 1.');
  });

  journey('keeps the maze after a refused mask or a wrong end', async (visit) => {
    visit.expectRefusal(400);
    visit.expectRefusal(422);
    await visit.go('w=5&h=5&seed=1');
    const picture = await visit.picture();
    await visit.drop('blank.txt', '  \n  \n');
    await visit.sees('.problem', 'The mask is empty');
    assert.equal(await visit.picture(), picture);
    assert.doesNotMatch(await visit.problemAt('mask'), /GET/);
    assert.doesNotMatch(visit.page.url(), /mask=/, 'so the other tabs keep it too');

    await visit.enter('goal', '(9, 9)');
    assert.equal(await visit.problemAt('goal'),
      'The goal is outside the maze. It needs a column from 0 to 4 and a row from 0 to 4.');
    assert.equal(await visit.picture(), picture);
  });

  journey('gives a run of slider steps one step of history', async (visit) => {
    await visit.go('w=5&h=5&seed=1');
    await visit.unfold();
    for (let step = 0; step < 4; step++) await visit.control('braid').press('ArrowRight');
    assert.equal(visit.address.get('braid'), '4');
    await visit.back();
    assert.equal(visit.address.get('braid'), null);
  });

  journey('greys out the kinds that do not combine, and says why', async (visit) => {
    await visit.go('w=8&h=8&seed=1');
    await visit.enter('levels', '3');
    assert.match(await visit.text('#stage .caption'), /3 floors/);
    assert.equal(await visit.text('#clash-hint'),
      '“Floors” rules out Keys, Labyrinth and Endless.');
    assert.ok(await visit.control('locks').isDisabled());
    assert.ok(await visit.page.getByRole('radio', { name: 'Round' }).isDisabled());
  });

  journey('never lets a slow reply replace a newer one', async (visit) => {
    await visit.go('w=5&h=5&seed=1');
    await visit.unfold();
    const slow = await visit.hold(/shape=hex/);
    const dropped = visit.page.waitForEvent('requestfailed');
    await visit.page.getByRole('radio', { name: 'Hex' }).click();
    await slow.arrived;
    await visit.sees('#stage .working', 'Working');
    await visit.choose('Triangle');
    slow.release();
    assert.match((await dropped).url(), /shape=hex/);
    assert.match(await visit.text('#stage .caption'), /triangle/);
  });

  journey('offers Retry on every tab when the service is out of reach', async (visit) => {
    // The page keeps the last maze, so each case asks for another.
    let seed = 0;
    for (const [query, pattern, proof] of [
      ['', /algorithms/, '#presets'], ['', /encoding=graph/, '#stage .caption >> text=5 × 5'],
      ['tab=play', /maze\?/, '#undo'], ['tab=watch', /trace=true/, '#toggle'],
      ['tab=solve', /solve\?/, '#stage .caption >> text=15 × 9'],
      ['tab=take&format=book', /mazes\?/, '#pager'], ['tab=api', /openapi/, '#limits dl'],
    ]) {
      const reconnect = await visit.cutOff(pattern);
      await visit.show(`w=5&h=5&seed=${++seed}&${query}`);
      assert.match(await visit.text('.problem'), /did not answer/);
      await reconnect();
      await visit.press('Retry');
      assert.ok(await visit.page.locator(proof).isVisible(), query);
      assert.equal(await visit.page.locator('.problem').count(), 0);
    }
  });
}
