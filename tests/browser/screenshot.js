/** Takes the README's picture. Usage: node tests/browser/screenshot.js */

import { join } from 'node:path';
import { startChromium, startMazed, TOP } from './support/site.js';
import { Visit } from './support/visit.js';

const mazed = await startMazed();
const browser = await startChromium();
try {
  const visit = await Visit.open(browser, mazed.url, { viewport: { width: 1120, height: 750 } });
  await visit.go('age=8&shape=organic&outline=cat&start_art=🐭&goal_art=🧀&seed=2026');
  await visit.page.waitForLoadState('networkidle');
  await visit.page.screenshot({ path: join(TOP, 'docs/images/web-page.png') });
} finally {
  await browser.close();
  await mazed.stop();
}
