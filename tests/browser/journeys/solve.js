import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { outputOf } from '../support/shell.js';
import { JARGON } from '../support/visit.js';
import { pressAll } from '../support/walking.js';

const MINE = '#######\n#S#...#\n#.#.#.#\n#...#E#\n#######';
const OTHER = '#####\n#E..#\n###.#\n#S..#\n#####';

export default function solve(journey) {
  journey('keeps a space that is typed first', async (visit) => {
    await visit.show('tab=solve');
    await visit.control('text').press('Space');
    await visit.control('text').blur();
    await visit.settle();
    assert.equal(await visit.control('text').inputValue(), ' ');
  });

  journey('solves pasted text with 4 or 8 moves', async (visit) => {
    await visit.go('tab=solve');
    await visit.enter('text', 'S.#\n.#.\n#.G');
    assert.equal(await visit.headline(), 'doubt: No path');
    assert.match(await visit.text('#solve-notes'), /8 ways finds one/);
    await visit.choose('8 ways');
    assert.equal(await visit.headline(), 'good: Solved in 3 steps');
    assert.match(await visit.text('#reading'), /Text, 3 × 3 tiles[^]*Column 2, row 2 \(marked/);
    assert.ok((await visit.spot(COLORS.path)).area > 0);

    const picture = await visit.picture();
    await visit.page.reload();
    assert.equal(await visit.picture(), picture);
    await visit.select('my_corners', 'avoid');
    assert.equal(await visit.headline(), 'doubt: No path');
  }, { proxied: true });

  journey('solves a chosen file that is too large to draw or to link', async (visit) => {
    await visit.go('tab=solve');
    const buffer = Buffer.from(`${'0,'.repeat(799)}0\n`.repeat(800));
    await visit.control('file').setInputFiles({ name: '<i>big.csv', mimeType: 'text/csv', buffer });
    await visit.sees('#stage .caption', 'too large to draw');
    await visit.page.reload();
    await visit.sees('#headline', '1,598 steps');
    assert.equal(await visit.text('#file-name'), '<i>big.csv');
  });

  journey('takes my own maze to Print & export, and downloads it from here too', async (visit) => {
    await visit.go('tab=solve&format=text');
    await visit.enter('text', MINE);
    await visit.openTab('Print & export');
    const taken = await visit.download();
    assert.equal(String(taken.bytes), String(await visit.bytesOf('solve?format=text', MINE)));
    assert.match(taken.name, /^maze-solved-\w{4}\.txt$/);
    await visit.choose('Made here');
    assert.match((await visit.download()).name, /^maze-age-7-\w{4}\.txt$/);

    await visit.openTab('Solve mine');
    const { bytes } = await visit.download('#download-solved');
    assert.ok(bytes.equals(await visit.bytesOf('solve?format=png', MINE)));
  });

  journey('plays and watches my own maze, until I go back to Make', async (visit) => {
    await visit.go('tab=solve&w=9&h=9');
    await visit.enter('text', OTHER);
    await visit.openTab('Play');
    await pressAll(visit, [...'ddwwaa']);
    assert.match(await visit.headline(), /^good: Perfect! 6 steps/);
    await visit.openTab('Watch');
    await visit.page.getByLabel('Progress').press('End');
    assert.equal(await visit.text('#tallies dd'), '7 cells visited · 6 steps');
    await visit.assertAccessible();
    await visit.openTab('Make');
    await visit.openTab('Play');
    assert.match(await visit.text('#stage .caption'), /9 × 9/);
  });

  journey('forgets Start, Goal and Wall when another maze is loaded', async (visit) => {
    const particulars = { my_start: '3,1', my_goal: '3,3', my_wall: '#' };
    await visit.go('tab=solve');
    await visit.enter('text', MINE);
    for (const [load, steps] of [
      [() => visit.enter('text', OTHER), 6], [() => visit.drop('mine.txt', MINE), 10],
    ]) {
      for (const [name, value] of Object.entries(particulars)) await visit.enter(name, value);
      assert.match(await visit.headline(), / 2 steps/);
      await load();
      await visit.sees('#headline', `Solved in ${steps} steps`);
      for (const name of Object.keys(particulars)) {
        assert.equal(await visit.control(name).inputValue(), '');
      }
    }
  });

  journey('keeps Goal while the same maze is mended by hand', async (visit) => {
    await visit.go(`tab=solve&my_goal=3,1#text=${encodeURIComponent(MINE)}`);
    await visit.control('text').focus();
    await visit.control('text').evaluate((area) => area.setSelectionRange(10, 11));
    await visit.page.keyboard.type('.');
    await visit.sees('#headline', 'Solved in 2 steps');

    await visit.enter('my_wall', '#');
    await visit.control('text').press('Control+End');
    await visit.page.keyboard.insertText('\n#######');
    await visit.sees('#reading', '7 × 6');
    assert.deepEqual([visit.address.get('my_wall'), visit.address.get('my_goal')], ['#', '3,1']);
  });

  journey('gives a curl command that works, whatever was brought', async (visit) => {
    async function assertWorks(given) {
      await visit.unfold();
      const { solution } = JSON.parse(outputOf(await visit.text('#solve-curl pre'), '', given));
      assert.match(await visit.headline(), new RegExp(` ${solution.steps} steps`));
    }
    await visit.go(`tab=solve#text=${encodeURIComponent(MINE.replace(/^/gm, '\t'))}`);
    await assertWorks();
    await visit.show(`tab=solve&source=drawing#drawing=S${`${'0'.repeat(69)}-5`.repeat(49)}`
      + `${'0'.repeat(68)}G`);
    await visit.unfold();
    await assertWorks(await visit.download('#solve-curl >> text=Save that file'));
    const file = { name: "Ann's big maze.json", bytes: '[[0,0,0]]'.padEnd(9000) };
    await visit.drop(file.name, file.bytes);
    await visit.sees('#headline', ' 2 steps');
    await assertWorks(file);
  });

  journey('does not show a guess, a warning or a detour as plain success', async (visit) => {
    await visit.go('tab=solve');
    await visit.enter('text', '0 0 0\n0 0 0\n0 0 0');
    assert.equal(await visit.headline(), 'doubt: Found a path of 4 steps. Both ends are guesses.');
    await visit.enter('text', '{"grid":[[0,0],[0,0]],"start":[0,0],"goal":[1,1],"colour":1}');
    assert.equal(await visit.headline(), 'doubt: Found a path of 2 steps. Check the note.');
    await visit.enter('text', '#####\n#S..#\n#...#\n#E..#\n#####');
    await visit.select('my_solver', 'dfs');
    assert.match(await visit.headline(), /^doubt: .* Not the shortest, which takes 2 steps\.$/);
  });

  journey('explains refusals in the words of the page', async (visit) => {
    visit.expectRefusal(422);
    await visit.go('tab=solve');
    for (const [text, advice] of [
      ['#####S..##..E#####', /single line/], ['hello there\nmy friend', /Wall|Line/],
      ['[[0,1],[0', /^Line 1, character \d+: /], ['0 5 7\n0 0 0', /the walls in Wall/],
      ['#####\n#S.S#\n#..E#\n#####', /choose in Start/], ['{"rows":1}', /./],
      ['S,255,255\n0,255,G', /Which is wall\?/],
    ]) {
      await visit.enter('text', text);
      const message = await visit.text('.problem');
      assert.doesNotMatch(message, JARGON);
      assert.match(message, advice);
      assert.equal(await visit.headline(), 'bad: Not solved');
    }
    await visit.enter('text', MINE);
    await visit.enter('my_goal', '2,1');
    assert.equal(await visit.problemAt('my_goal'),
      'The goal, at column 2, row 1, is on a wall. Choose a floor tile in Goal.');
  });

  journey('refuses a document with queries, on each tab that would show it', async (visit) => {
    visit.expectRefusal(400);
    await visit.go('tab=solve');
    await visit.enter('text', '{"queries":[]}');
    assert.equal(await visit.text('#solve .problem'), 'The object has no "maze".');
    await visit.enter('text', '{"maze":[[0,0]],"queries":[{"start":[0,0],"goal":[1,0]}]}');
    for (const tab of ['Solve mine', 'Play', 'Watch', 'Print & export']) {
      await visit.openTab(tab);
      assert.match(await visit.text('.problem:visible'), /one path at a time/, tab);
    }
  });

  journey('takes (0, 0) for Start and %23 for Wall, and names the column', async (visit) => {
    await visit.go('tab=solve');
    await visit.enter('text', MINE);
    await visit.enter('my_wall', '%23');
    assert.match(await visit.headline(), / 10 steps/);
    await visit.enter('my_start', '(3, 1)');
    assert.match(await visit.headline(), / 4 steps/);
    assert.match(await visit.text('#reading'), /Column 3, row 1 \(chosen by you\)/);
    assert.doesNotMatch(await visit.text('#reading'), JARGON);
  });

  journey('sets an end of a pasted maze by clicking, and forgets it on request', async (visit) => {
    await visit.go(`tab=solve#text=${encodeURIComponent(MINE)}`);
    const pixelOf = await visit.projection([1, 1], [5, 3]);
    await visit.page.mouse.click(...pixelOf([3, 3]));
    await visit.press('Goal here');
    assert.equal(await visit.headline(), 'good: Solved in 4 steps');
    await visit.press('Forget the ends that I chose');
    assert.equal(await visit.headline(), 'good: Solved in 10 steps');
  });

  journey('keeps pasted text after Back', async (visit) => {
    await visit.go();
    await visit.openTab('Solve mine');
    await visit.enter('text', MINE);
    await visit.back();
    await visit.openTab('Solve mine');
    assert.equal(await visit.control('text').inputValue(), MINE);
    await visit.enter('text', OTHER);
    await visit.back();
    assert.equal(await visit.control('text').inputValue(), MINE);
  });

  journey('shows an example that a paste does not land in', async (visit) => {
    await visit.go('tab=solve');
    assert.ok((await visit.spot(COLORS.path)).area > 0);
    await visit.control('text').click();
    await visit.page.keyboard.insertText(OTHER);
    assert.equal(await visit.control('text').inputValue(), OTHER);
    assert.equal(await visit.headline(), 'good: Solved in 6 steps');
  });

  journey('takes the last answer away when a file is empty', async (visit) => {
    await visit.go(`tab=solve#text=${encodeURIComponent(MINE)}`);
    await visit.drop('empty.txt', '');
    await visit.sees('.problem', 'That file is empty.');
    assert.doesNotMatch(await visit.text('main'), /Solved|Read as\s+Text/);
    assert.equal((await visit.spot(COLORS.path)).area, 0);
  });

  journey('draws the edges of a table whose border is floor', async (visit) => {
    await visit.go('tab=solve');
    await visit.enter('text', 'S,0,0,0\n0,0,0,0\n0,0,0,G');
    const pixelOf = await visit.projection([0, 0], [3, 2]);
    const [x, y] = pixelOf([2, -0.5]);
    const across = await Promise.all([-2, -1, 0, 1, 2].map((off) => visit.colorAt([x, y + off])));
    assert.ok(across.some(([red]) => red < 215));
  });
}
