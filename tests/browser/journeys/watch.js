import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';

const MAZE = 'w=8&h=6&seed=4&braid=30';

/** How light some of the canvas's pixels are. */
async function shadesOf(visit) {
  await visit.settle();
  // As text, since Playwright is slow to hand over a long array.
  return Buffer.from(await visit.page.locator('#stage canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const stride = 4 * 29;
    const length = Math.ceil((data.length - 1) / stride);
    return String.fromCharCode(...Array.from({ length }, (_, index) => data[index * stride + 1]));
  }), 'latin1');
}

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
    for (const [algorithm, color, trend] of [
      ['division', 'wall', 1], ['random-fill', 'tile', -1],
    ]) {
      await visit.show(`tab=watch&w=8&h=6&seed=4&algorithm=${algorithm}`);
      const before = await visit.spot(COLORS[color]);
      await visit.page.getByLabel('Progress').fill('15');
      assert.equal(Math.sign((await visit.spot(COLORS[color])).area - before.area), trend);
    }
  });

  journey('digs the tiles that a lock then fills in', async (visit) => {
    const query = 'algorithm=cave&w=30&h=30&seed=3&locks=2';
    const { start, goal, trace: { generate } } = await visit.ask(`maze?${query}&trace=true`);
    const at = generate.findIndex(([kind]) => kind === 'close');
    await visit.show(`tab=watch&${query}`);
    const pixel = (await visit.projection(start, goal))(generate[at][1]);
    for (const [more, color] of [[255, 255, 255], COLORS.walker, COLORS.tile].entries()) {
      await visit.page.getByLabel('Progress').fill(String(at + more));
      assert.deepEqual(await visit.colorAt(pixel), color);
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
    const [bfs, dfs] = await Promise.all(['bfs', 'dfs'].map(async (solver) =>
      (await visit.ask(`maze?${MAZE}&trace=true&solver=${solver}`)).trace.solve.length));
    assert.ok(dfs < bfs);
    assert.match(await visit.text('#verdict'),
      new RegExp(`^Depth-first wins, in ${dfs} moves to ${bfs}`));
    assert.ok((await visit.spot(COLORS.path, '#rival-stage')).area > 0);
    await visit.assertAccessible();
    await visit.openTab('Make');
    assert.equal(await visit.page.locator('#rival-stage').isVisible(), false);
  });

  journey('names the solver that ran, and drops no notice on any tab', async (visit) => {
    const titles = () => visit.page.locator('#tallies dt').allInnerTexts();
    await visit.go('w=30&h=20&seed=7&tab=watch&phase=solving&solver=astar&versus=jps');
    assert.deepEqual(await titles(), ['A*', 'Breadth-first']);
    assert.match(await visit.text('#watch-notes'), /^Jump point needs tiles/);
    const { solvers } = await visit.ask('algorithms');
    assert.equal(await visit.text('#versus-hint'),
      solvers.find(({ name }) => name === 'jps').description, 'it is of the choice above it');
    await visit.show('algorithm=dungeon&locks=2&w=30&h=30&seed=7&tab=watch&phase=solving'
      + '&solver=dfs&versus=astar');
    assert.deepEqual(await titles(), ['Breadth-first', 'Breadth-first']);
    assert.match(await visit.text('#watch-notes'), /^Depth-first knows nothing[^]*A\* knows/);
    assert.equal(await visit.text('#verdict'), 'No race: both are Breadth-first.');

    for (const tab of ['', 'play', 'watch', 'take', 'take&format=embed', 'take&moved_start=1,0']) {
      await visit.show(`w=3&h=2&seed=7&locks=5&tab=${tab}`);
      assert.match(await visit.text('.note:visible >> nth=0'), /lock/, tab);
    }
  });

  journey('shows the random walk of Wilson and of Aldous–Broder', async (visit) => {
    for (const algorithm of ['wilson', 'aldous-broder']) {
      const query = `w=8&h=6&seed=4&algorithm=${algorithm}`;
      const { generate, walk } = (await visit.ask(`maze?${query}&trace=true`)).trace;
      await visit.show(`tab=watch&${query}`);
      const pixelOf = await visit.projection([0, 0], [7, 5]);
      const clear = (point) => !['0,0', '7,5'].includes(String(point));
      const isNew = (point, index) => walk.findIndex(([, ...points]) =>
        points.map(String).includes(String(point))) === index;
      const at = walk.findIndex(([kind, from, to], index) =>
        index > 8 && kind === 'step' && clear(from) && isNew(to, index));
      await visit.page.getByLabel('Progress').fill(String(at + 1));
      assert.deepEqual(await visit.colorAt(pixelOf(walk[at][1])), COLORS.walker, 'it has a trail');
      await visit.page.getByLabel('Progress').press('End');
      assert.equal(await visit.text('#tallies dd'),
        `47 of 47 changes · ${walk.length - generate.length} steps walked`);
    }
    await visit.show('tab=watch&w=60&h=60&seed=1&algorithm=aldous-broder');
    assert.match(await visit.text('#watch-notes'), /the first 65,536 are shown/);
  });

  journey('lets the algorithm be chosen', async (visit) => {
    await visit.go(`tab=watch&${MAZE}&shape=hex`);
    await visit.select('algorithm', 'prim');
    assert.equal(await visit.text('#stage .caption'), 'Prim, 8 × 6 hex cells');
    assert.equal(await visit.control('algorithm').locator('[value=eller]:disabled').count(), 1);
  });

  journey('shows the whole maze after Play has zoomed in', async (visit) => {
    await visit.go('w=80&h=70&seed=1&algorithm=prim&tab=play');
    assert.match(await visit.text('[part=percent]'), /^[2-9]\d\d%/);
    await visit.openTab('Watch');
    assert.ok((await visit.spot(COLORS.goal)).area > 0);
    await visit.press('Zoom in');
    await visit.choose('Solving');
    await visit.select('versus', 'dfs');
    for (const stage of ['#stage', '#rival-stage']) {
      for (const end of ['start', 'goal']) assert.ok((await visit.spot(COLORS[end], stage)).area);
    }
  });

  journey('clears the replay when a maze is refused', async (visit) => {
    visit.expectRefusal(400);
    await visit.go('tab=watch&w=0&h=6&seed=4');
    await visit.openTab('Make');
    await visit.enter('w', '8');
    await visit.openTab('Watch');
    await visit.press('Step on');
    for (let step = 0; step < 3; step++) await visit.back();
    await visit.sees('#watch .problem', /./);
    assert.equal(await visit.page.locator(':is(#timeline, #toggle, #tallies):visible').count(), 0);
  });

  journey('carves every shape and kind in the look of the finished maze', async (visit) => {
    for (const kind of [
      'shape=hex', 'shape=triangle', 'shape=polar&size=6', 'shape=upsilon', 'outline=heart',
      'weave=100', 'levels=2', 'shape=hex&wrap=both', 'algorithm=division&weave=100',
      'algorithm=dungeon',
    ]) {
      await visit.show(`tab=watch&w=14&h=12&seed=4&${kind}`);
      const progress = visit.page.getByLabel('Progress');
      await progress.press('End');
      const finished = await shadesOf(visit);
      await visit.press('Step back');
      const changed = (await shadesOf(visit))
        .filter((shade, index) => Math.abs(shade - finished[index]) > 100).length;
      assert.ok(changed > 0 && changed < finished.length / 100, `${kind} changes ${changed}`);
    }
  });
}
