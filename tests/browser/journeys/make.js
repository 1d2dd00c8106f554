import assert from 'node:assert/strict';
import { COLORS } from '../support/visit.js';

const MASK = ' ### \n#####\n#####\n ### \n';

export default function make(journey) {
  journey('opens on a maze that the address restores', async (visit) => {
    await visit.go();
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
    await visit.choose('Polar');
    assert.deepEqual(await valuesOf(visit.control('algorithm').locator(':enabled')),
      generators.filter(({ shapes }) => shapes.includes('polar')).map(({ name }) => name));
    await visit.enter('size', '4');
    assert.equal(await visit.text('#stage .caption'), 'Prim, 4 rings');
    assert.equal(await visit.control('w').isVisible(), false);
    assert.equal(await visit.page.locator('.note, .problem').count(), 0);
  });

  journey('takes a mask, and keeps it in the link', async (visit) => {
    await visit.go('w=10&h=3&seed=2');
    await visit.drop('mask.txt', MASK);
    await visit.sees('#stage .caption', '10 × 8');
    const { solution } = await visit.ask('maze?w=10&seed=2', MASK);
    assert.match(await visit.text('#make-facts'), new RegExp(`\\b${solution.steps} steps`));
    assert.ok(await visit.page.getByRole('radio', { name: 'Polar' }).isDisabled());

    const [picture, link] = [await visit.picture(), visit.page.url()];
    await visit.press('Remove the mask');
    await visit.sees('#stage .caption', '10 × 3');
    await visit.control('outline').selectOption('heart');
    await visit.sees('#stage .caption', '10 × 9');
    await visit.page.goto('about:blank');
    await visit.page.goto(link);
    assert.equal(await visit.picture(), picture);
  }, { proxied: true });

  journey('shows what is wrong beside the control, as text', async (visit) => {
    visit.expectRefusal(400);
    visit.expectRefusal(422);
    await visit.go('w=5&h=5&seed=1&difficulty=75&goal=<b>x</b>');
    assert.equal(await visit.problemAt('goal'), (await visit.ask('maze?goal=<b>x</b>')).detail);
    assert.equal(await visit.page.locator('main b').count(), 0);
    assert.equal(await visit.control('difficulty').inputValue(), '75');
    await visit.assertAccessible();

    await visit.enter('goal', 'center');
    assert.equal(await visit.page.locator('.problem').count(), 0);
    await visit.enter('h', '90000');
    assert.match(await visit.problemAt('h'), /draws up to/);
    await visit.drop('blank.txt', '  \n  \n');
    await visit.page.waitForURL(/#mask=/);
    assert.equal(await visit.problemAt('mask'), (await visit.ask('maze', '  \n  \n')).detail);
  });

  journey('never lets a slow reply replace a newer one', async (visit) => {
    await visit.go('w=5&h=5&seed=1');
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

  journey('says so when the service is out of reach, and recovers', async (visit) => {
    visit.expectRefusal('ERR_FAILED');
    await visit.go('w=5&h=5&seed=1');
    await visit.page.route(/maze\?/, (route) => route.abort(), { times: 1 });
    await visit.press('New maze');
    assert.match(await visit.text('.problem'), /did not answer/);
    await visit.press('New maze');
    assert.match(await visit.text('#stage .caption'), /5 × 5/);
  });
}
