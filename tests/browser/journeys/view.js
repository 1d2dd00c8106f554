import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { PHONE } from '../support/visit.js';

const ZOOM = '#stage [data-zoom=fit] span';

export default function view(journey) {
  journey('pans and zooms a maze of 500 by 500', async (visit) => {
    const { page } = visit;
    await visit.go('w=500&h=500&seed=1&start=center');
    const whole = await visit.picture();
    const { x, y } = await visit.spot(COLORS.start);

    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -1000);
    await visit.sees(ZOOM, /^\d{4}%/);
    const zoomed = await visit.spot(COLORS.start);
    assert.ok(Math.hypot(zoomed.x - x, zoomed.y - y) < 20, 'it zooms about the pointer');
    assert.ok((await visit.spot(COLORS.wall)).area > 1000, 'the walls are sharp again');

    await visit.drag([[x - 100, y - 50], [x, y]]);
    const panned = await visit.spot(COLORS.start);
    assert.deepEqual([Math.round(panned.x - zoomed.x), Math.round(panned.y - zoomed.y)], [100, 50]);
    await page.keyboard.press('ArrowRight');
    assert.ok((await visit.spot(COLORS.start)).x < panned.x);
    await page.keyboard.press('0');
    assert.equal(await visit.picture(), whole);
  });

  journey('zooms with a pinch and with the buttons', async (visit) => {
    await visit.go('seed=1');
    await visit.touch([30, 45, 60].map((reach) => [[180 - reach, 280], [180 + reach, 280]]));
    await visit.page.locator(ZOOM, { hasText: '200%' }).waitFor({ state: 'attached' });
    await visit.press('Zoom out');
    assert.equal(await visit.page.locator(ZOOM).textContent(), '125%');
  }, PHONE);
}
