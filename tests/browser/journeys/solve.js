import assert from 'node:assert/strict';
import { COLORS } from '../support/visit.js';

export default function solve(journey) {
  journey('solves pasted text with 4 or 8 moves', async (visit) => {
    await visit.go('tab=solve');
    assert.match(await visit.text('#answer'), /^Solved/);
    await visit.control('text').fill('S.#\n.#.\n#.G');
    await visit.sees('#answer', 'No path');
    assert.match(await visit.text('#solve-notes'), /moves=8 finds one/);
    await visit.choose('8 ways');
    assert.equal(await visit.text('#answer'), 'Solved in 3 steps');
    assert.match(await visit.text('#reading'), /Text, 3 × 3 tiles[^]*2, 2 \(marker\)/);
    assert.ok((await visit.spot(COLORS.path)).area > 0);

    const picture = await visit.picture();
    await visit.page.reload();
    assert.equal(await visit.picture(), picture);
    await visit.select('my_corners', 'avoid');
    assert.equal(await visit.text('#answer'), 'No path');
  }, { proxied: true });

  journey('solves a dropped picture and a chosen file', async (visit) => {
    await visit.go('tab=solve');
    const png = await fetch(`${visit.url}maze?size=6&seed=1&format=png`);
    await visit.drop('<i>maze.png', await png.arrayBuffer());
    await visit.sees('#reading', 'PNG');
    const { solution } = await visit.ask('maze?size=6&seed=1');
    assert.equal(await visit.text('#answer'), `Solved in ${solution.steps} steps`);
    assert.equal(await visit.text('#file-name'), '<i>maze.png');

    const buffer = Buffer.from(`${'0,'.repeat(799)}0\n`.repeat(800));
    await visit.control('file').setInputFiles({ name: 'big.csv', mimeType: 'text/csv', buffer });
    await visit.sees('#stage .caption', 'too large to draw');
    await visit.page.reload();
    await visit.sees('#answer', 'Solved in 1,598 steps');
    assert.match(await visit.text('#solve-notes'), /too large for a link/);
  });

  journey('shows the reason for a refusal beside its cause', async (visit) => {
    visit.expectRefusal(422);
    await visit.go('tab=solve');
    await visit.enter('text', '[[0,1],[0');
    const { line, column, detail } = await visit.ask('solve', '[[0,1],[0');
    assert.equal(await visit.problemAt('text'), `Line ${line}, column ${column}: ${detail}`);
    assert.equal(await visit.page.locator('#answer').isVisible(), false);

    await visit.enter('text', '[[0,1],[0,0]]');
    await visit.page.getByText('More options').click();
    await visit.enter('my_goal', '1,0');
    assert.equal(await visit.problemAt('my_goal'),
      (await visit.ask('solve?goal=1,0', '[[0,1],[0,0]]')).detail);
  });

  journey('solves a drawing as it changes', async (visit) => {
    await visit.go('tab=solve&source=drawing#drawing=S0000-00000-0000G');
    assert.equal(await visit.text('#answer'), 'Solved in 6 steps');
    const pixelOf = await visit.locator([0, 0], [4, 2]);
    await visit.drag([[2, 0], [2, 2]].map(pixelOf));
    assert.equal(await visit.text('#answer'), 'No path');
    await visit.drag([[4, 2], [1, 1]].map(pixelOf));
    assert.equal(await visit.text('#answer'), 'Solved in 2 steps');

    for (const key of ['ArrowRight', 'ArrowRight', 'Space', 'ArrowRight', 'g']) {
      await visit.page.keyboard.press(key);
    }
    await visit.sees('#answer', 'Solved in 3 steps');
    assert.match(visit.page.url(), /#drawing=S00G0-00100-00100$/);
    await visit.page.goBack();
    await visit.sees('#answer', 'Solved in 2 steps');
  });
}
