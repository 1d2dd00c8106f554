import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

async function download(visit) {
  const [file] = await Promise.all(
    [visit.page.waitForEvent('download'), visit.page.locator('#download').click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Runs a command in an empty folder, and returns the file that it leaves there. */
function outputOf(command, name) {
  const cwd = mkdtempSync(join(tmpdir(), 'mazed-'));
  try {
    execFileSync('sh', ['-c', command],
      { cwd, stdio: 'pipe', env: { ...process.env, no_proxy: '127.0.0.1' } });
    return readFileSync(join(cwd, name));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export default function take(journey) {
  journey('downloads each format, just as its curl command does', async (visit) => {
    await visit.go("tab=take&w=6&h=5&seed=Ann's");
    for (const [format, ending, content] of [
      ['SVG', 'svg', /<svg/], ['PNG', 'png', /^.PNG/], ['PDF', 'pdf', /^%PDF/],
      ['JSON', 'json', /^{"width":6/], ['Tiled', 'tmj', /"tilesets"/], ['Text', 'txt', /^#{13}/],
      ['Puzzle book', 'pdf', /^%PDF/],
    ]) {
      await visit.choose(format);
      const { name, bytes } = await download(visit);
      assert.match(name, new RegExp(`^maze-(book-)?Ann_s\\.${ending}$`));
      assert.match(bytes.toString('latin1'), content);
      assert.ok(bytes.equals(outputOf(await visit.text('#take-curl pre'), name)), format);
      assert.equal(await visit.text('#take-notes'), '', `${format} draws no warning`);
    }
  }, { proxied: true });

  journey('copies a command that carries the mask', async (visit) => {
    const mask = Buffer.from("#'##\n####\n").toString('base64url');
    await visit.go(`tab=take&shape=hex&w=8&seed=1&format=svg#mask=${mask}`);
    const disabled = await visit.page.locator('[name=format]:disabled')
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(disabled, ['text', 'book']);
    await visit.press('Copy');
    await visit.sees('#take-curl button', 'Copied');
    const command = await visit.page.evaluate(() => navigator.clipboard.readText());
    const { name, bytes } = await download(visit);
    assert.ok(bytes.equals(outputOf(command, name)));
  }, { permissions: ['clipboard-read', 'clipboard-write'] });

  journey('is busy while a book is made, and explains a refusal', async (visit) => {
    visit.expectRefusal(400);
    await visit.go('tab=take&format=book&w=5&h=5&seed=1');
    const slow = await visit.hold(/mazes\?/);
    const saved = download(visit);
    await visit.sees('#download-progress', 'Making the file');
    slow.release();
    await saved;
    await visit.page.locator('#download-progress').waitFor({ state: 'hidden' });

    await visit.enter('count', '5000');
    await visit.press('Download the book');
    assert.equal(await visit.problemAt('count'),
      (await visit.ask('mazes?format=pdf&size=5&count=5000')).detail);
  });

  journey('lists every route and parameter in the reference', async (visit) => {
    await visit.go('tab=api');
    const { paths } = await visit.ask('openapi.json');
    assert.deepEqual(await visit.page.locator('#routes summary code').allInnerTexts(),
      Object.entries(paths).flatMap(([path, methods]) => Object.keys(methods).map(() => path)));
    await visit.page.getByText(paths['/solve'].post.summary).click();
    const shown = await visit.text('#routes details[open]');
    for (const { description } of paths['/solve'].post.parameters) {
      assert.ok(shown.includes(description), description);
    }
    assert.doesNotMatch(await visit.page.locator('#api').textContent(), /undefined|\[object/);
    await visit.assertAccessible();
  }, { proxied: true });
}
