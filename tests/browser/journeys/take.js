import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { heard, openHost } from '../support/host.js';
import { outputOf } from '../support/shell.js';
import { CLIPBOARD, packed } from '../support/visit.js';

export default function take(journey) {
  journey('downloads each format, just as its curl command does', async (visit) => {
    await visit.go("tab=take&w=6&h=5&seed=Ann's");
    for (const [format, ending, content] of [
      ['SVG', 'svg', /<svg/], ['PNG', 'png', /^.PNG/], ['PDF', 'pdf', /^%PDF/],
      ['JSON', 'json', /^{"width":6/], ['Tiled', 'tmj', /"tilesets"/], ['Text', 'txt', /^#{13}/],
      ['TMX', 'tmx', /<map/], ['Puzzle book', 'pdf', /^%PDF/],
    ]) {
      await visit.choose(format);
      const { name, bytes } = await visit.download();
      assert.match(name, new RegExp(`^maze-(book-)?\\w{4}\\.${ending}$`));
      assert.match(bytes.toString('latin1'), content);
      assert.ok(bytes.equals(outputOf(await visit.text('#take-curl pre'), name)), format);
      assert.equal(await visit.page.locator('.note').count(), 0, `${format} draws no warning`);
    }
  }, { proxied: true });

  journey('gives solids and outlines in millimetres', async (visit) => {
    visit.expectRefusal(400);
    await visit.go('tab=take&format=stl&age=3&seed=1&title=Ann');
    await visit.enter('cell', '12.5');
    await visit.enter('base', '0');
    const outlines = async () => {
      await visit.choose('SVG');
      await visit.tick('Only the walls’ outlines, to cut');
    };
    for (const [choose, query] of [
      [() => visit.choose('STL'), 'stl&base=0'], [() => visit.choose('GLB'), 'glb&base=0'],
      [() => visit.choose('DXF'), 'dxf'], [outlines, 'svg&outlines=true&wall_width=2mm'],
    ]) {
      await choose();
      const { name, bytes } = await visit.download();
      assert.ok(name.endsWith(`.${query.slice(0, 3)}`), name);
      assert.ok(bytes.equals(await visit.bytesOf(`maze?age=3&seed=1&cell=12.5mm&format=${query}`)));
      assert.deepEqual(await visit.page.locator('.note, .problem').allInnerTexts(), [], query);
    }
    await visit.enter('wall_width', '13');
    assert.match(await visit.problemAt('wall_width'), /^Such walls leave no floor/);
    for (const [link, words] of [
      ['wall_width=0.1', 'Wall width must be at least 0.2mm.'],
      ['cell=-1', 'Cell must be a positive number of millimetres'],
      ['w=300&h=300', 'A solid or an outline can show up to 65,536'],
    ]) {
      await visit.show(`tab=take&format=stl&seed=1&${link}`);
      assert.ok((await visit.text('#take .problem')).startsWith(words), link);
    }

    for (const link of [
      'algorithm=cave&age=3', 'age=3&moved_goal=1,1', 'mine=true#text=S.%0A%23G',
    ]) {
      await visit.show(`tab=take&format=stl&seed=1&${link}`);
      assert.match((await visit.download()).name, /\.stl$/);
      assert.deepEqual(await visit.page.locator('.note, .problem').allInnerTexts(), [], link);
    }
    await visit.show('tab=take&format=stl&age=3&seed=1&weave=80');
    assert.match(await visit.text('#format-objections'), /STL, GLB and DXF: cannot show bridges/);
  });

  journey('says what a sheet’s picture may be, and what a cover is called', async (visit) => {
    visit.expectRefusal(400);
    await visit.show('tab=take&age=3&seed=1&start_art=abc');
    assert.match(await visit.problemAt('start_art'), /one emoji.*joined one\.$/);
    await visit.show('tab=take&age=3&seed=1&format=book&count=1&part=cover');
    assert.equal(await visit.control('title').getAttribute('placeholder'), 'Mazes');
  });

  journey('names each file apart, and keeps the formats for programs folded', async (visit) => {
    const names = new Set();
    for (const more of ['', '&with_solution=true', '&look=tubes', '&shape=hex', '&age=4']) {
      await visit.show(`tab=take&w=4&h=4&seed=1${more}`);
      names.add((await visit.download()).name);
    }
    assert.equal(names.size, 5);
    assert.deepEqual(await visit.page.locator('.formats label:visible').allInnerTexts(),
      ['PDF', 'Puzzle book', 'PNG', 'SVG']);
  });

  journey('gives a snippet that shows the same maze in another page', async (visit) => {
    const mask = '####\n##\n##\n';
    const [tags, mazes] = [[], []];
    for (const link of [
      'age=3&shape=organic&letters=Jo Annabel&seed="<b>', 'age=4&seed=1&moved_goal=2,2',
      `w=4&seed=1#mask=${packed(mask)}`,
    ]) {
      await visit.show(`tab=take&format=embed&${link}`);
      const [script, tag] = (await visit.text('#snippet pre')).split('\n');
      assert.equal(script, `<script type="module" src="${visit.url}embed.js"></script>`);
      tags.push(tag);
      await visit.openTab('Play');
      mazes.push(await visit.page.evaluate('[player.maze.links, player.maze.goal]'));
    }
    await openHost(visit, tags.join(''), { 'mask.txt': mask });
    assert.deepEqual(await heard(visit, 'error'), []);
    assert.deepEqual(await visit.page.locator('mazed-maze')
      .evaluateAll((all) => all.map(({ maze }) => [maze.links, maze.goal])), mazes);
  });

  journey('copies a command that carries the mask', async (visit) => {
    const mask = packed("#'##\n####\n");
    await visit.go(`tab=take&shape=hex&w=8&seed=1&format=svg#mask=${mask}`);
    const disabled = await visit.page.locator('[name=format]:disabled')
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(disabled, ['text']);
    await visit.press('Copy');
    await visit.sees('#take-curl button', 'Copied');
    const command = await visit.clipboard();
    const { name, bytes } = await visit.download();
    assert.ok(bytes.equals(outputOf(command, name)));
  }, CLIPBOARD);

  journey('reports a failed download on another tab, and retries it', async (visit) => {
    visit.expectRefusal(502);
    await visit.go('tab=take&format=json&w=5&h=5&seed=1');
    let fail;
    const arrived = new Promise((resolve) => { fail = resolve; });
    await visit.page.route(/format=json/, fail, { times: 1 });
    await visit.press('Download JSON');
    await visit.openTab('Play');
    await (await arrived).fulfill({ status: 502, contentType: 'text/html', body: '<p>Down' });
    await visit.sees('.problem:visible', 'answered 502');
    const { bytes } = await visit.download('.toast >> text=Retry');
    assert.equal(JSON.parse(bytes).width, 5);
    assert.equal(await visit.page.locator('.toast').count(), 0);
  });

  journey('cancels a download that hangs', async (visit) => {
    await visit.go('tab=take&format=json&w=5&h=5&seed=1');
    const slow = await visit.hold(/format=json/);
    await visit.press('Download JSON');
    await slow.arrived;
    await visit.assertAccessible();
    const dropped = visit.page.waitForEvent('requestfailed');
    await visit.press('Cancel');
    slow.release();
    assert.match((await dropped).url(), /format=json/);
    assert.equal(await visit.page.locator('.toast').count(), 0);
    assert.match((await visit.download()).name, /\.json$/);
  });

  journey('says why a format is greyed out', async (visit) => {
    await visit.go('tab=take&shape=polar&seed=1');
    await visit.unfold();
    assert.match(await visit.text('#take'),
      /Text: only for square cells\. Tiled and TMX: only for square and hex cells\./);
    await visit.show('tab=take&levels=2&w=4&h=4&seed=1&format=text');
    assert.match(await visit.text('#take'),
      /Text, Tiled, TMX, STL, GLB and DXF: cannot show floors\./);
    assert.equal(await visit.text('#download'), 'Download PDF');
  });

  journey('previews the heatmap and the look of each picture', async (visit) => {
    for (const format of ['pdf', 'png', 'svg']) {
      await visit.show(`tab=take&format=${format}&w=6&h=5&seed=1`);
      const pictures = new Set([await visit.picture()]);
      await visit.tick('Shade by distance from the start');
      assert.equal(pictures.add(await visit.picture()).size, 2, format);
      await visit.select('look', 'tubes');
      assert.equal(pictures.add(await visit.picture()).size, 3, format);
    }
  });

  journey('leaves a peek at the solution out of the download', async (visit) => {
    await visit.go('w=6&h=5&seed=1&format=svg');
    await visit.tick('Show solution');
    await visit.openTab('Print & export');
    assert.doesNotMatch(String((await visit.download()).bytes), /id="solution"/);
    await visit.tick('Include the solution');
    assert.match(String((await visit.download()).bytes), /id="solution"/);
    await visit.openTab('Make');
    assert.equal((await visit.spot(COLORS.path)).area, 0);
  });
}
