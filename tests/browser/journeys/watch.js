import assert from 'node:assert/strict';
import { COLORS } from '../support/visit.js';

const MAZE = 'w=8&h=6&seed=4&braid=30';

export default function watch(journey) {
  journey('steps through the carving, and plays it to the end', async (visit) => {
    await visit.go(MAZE);
    const finished = await visit.picture();
    const { length } = (await visit.ask(`maze?${MAZE}&trace=true`)).trace.generate;
    await visit.openTab('Watch');
    assert.equal(await visit.text('#toggle'), 'Play', 'with reduced motion it waits');

    await visit.press('Step on');
    const first = await visit.picture();
    await visit.press('Step on');
    assert.equal(await visit.text('#tallies dd'), `2 of ${length} changes`);
    assert.notEqual(await visit.picture(), first);
    await visit.press('Step back');
    assert.equal(await visit.picture(), first);

    await visit.page.getByLabel('Speed').fill('3');
    assert.equal(visit.address.get('speed'), '1000');
    await visit.press('Play');
    await visit.sees('#tallies dd', `${length} of ${length}`);
    assert.equal(await visit.picture(), finished);
  }, { proxied: true });

  journey('plays by itself, and pauses', async (visit) => {
    await visit.page.goto(`${visit.url}?tab=watch&shape=hex&w=30&h=30&seed=1&speed=5`);
    await visit.sees('#tallies dd', /^[1-9]/);
    await visit.press('Pause');
    const paused = Number(await visit.page.getByLabel('Progress').inputValue());
    await visit.press('Step on');
    assert.match(await visit.text('#tallies dd'), new RegExp(`^${paused + 1} of`));
  }, { reducedMotion: 'no-preference' });

  journey('builds walls for division, and digs for random fill', async (visit) => {
    for (const [algorithm, trend] of [['division', 1], ['random-fill', -1]]) {
      await visit.go(`tab=watch&w=8&h=6&seed=4&algorithm=${algorithm}`);
      const before = await visit.spot(COLORS.wall);
      await visit.page.getByLabel('Progress').fill('15');
      assert.equal(Math.sign((await visit.spot(COLORS.wall)).area - before.area), trend);
    }
  });

  journey('compares the visits of two solvers', async (visit) => {
    await visit.go(`tab=watch&${MAZE}`);
    await visit.choose('Solving');
    await visit.select('versus', 'dfs');
    await visit.page.getByLabel('Progress').press('End');
    for (const [index, solver] of ['bfs', 'dfs'].entries()) {
      const { trace, solution } = await visit.ask(`maze?${MAZE}&trace=true&solver=${solver}`);
      const { size } = new Set(trace.solve.map(([, point]) => String(point)));
      assert.equal(await visit.text(`#tallies dd >> nth=${index}`),
        `${size} cells visited · ${solution.steps} steps`);
    }
    assert.ok((await visit.spot(COLORS.path, '#rival-stage')).area > 0);
    await visit.assertAccessible();
    await visit.openTab('Make');
    assert.equal(await visit.page.locator('#rival-stage').isVisible(), false);
  });
}
