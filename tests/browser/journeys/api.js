import assert from 'node:assert/strict';
import { outputOf } from '../support/shell.js';
import { CLIPBOARD } from '../support/visit.js';

export default function api(journey) {
  journey('copies examples that give the replies on show', async (visit) => {
    await visit.go('tab=api');
    const examples = await visit.page.locator('.example:has(.reply)').all();
    assert.equal(examples.length, 5);
    for (const example of examples) {
      assert.match(await example.locator('.label').innerText(), /^\w+ \w+/);
      await example.getByRole('button', { name: 'Copy' }).click();
      await example.getByRole('button', { name: 'Copied' }).waitFor();
      assert.equal(String(outputOf(await visit.clipboard())).trimEnd(),
        await example.locator('.reply').textContent());
    }
    await visit.page.locator('.example img').evaluate((image) => image.decode());
  }, CLIPBOARD);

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
