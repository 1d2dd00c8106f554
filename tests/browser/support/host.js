/** Someone else's page, on an origin of its own, that embeds <mazed-maze>. */

import { once } from 'node:events';
import { createServer } from 'node:http';

/** Runs in the page, before any script of its own. */
function recordEvents() {
  window.heard = [];
  for (const type of ['ready', 'move', 'finish', 'error']) {
    addEventListener(`mazed-${type}`, ({ target, detail }) => {
      window.heard.push({ id: target.id, type, ...(type === 'ready' ? {} : detail) });
    });
  }
}

/**
 * Serves a page with this markup, under the strictest policy that docs/element.md names.
 * `files` are served beside it; page.css and page.js are loaded, the second before the element.
 */
export async function serveHost(serviceUrl, markup, files = {}) {
  const service = new URL(serviceUrl).origin;
  const policy = `default-src 'none'; script-src 'self' ${service}; style-src 'self'; `
    + `connect-src 'self' ${service}; require-trusted-types-for 'script'; trusted-types 'none'`;
  const served = {
    '': `<!doctype html><html lang="en"><title>Host</title><meta charset="utf-8">
      <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="page.css">
      <script type="module" src="${serviceUrl}embed.js"></script>
      <main><h1>Host</h1>${markup}</main><script src="page.js"></script>`,
    'page.css': '', ...files, 'page.js': `(${recordEvents})(); ${files['page.js'] ?? ''}`,
  };
  const types = { '': 'text/html', 'page.css': 'text/css', 'page.js': 'text/javascript' };
  const server = createServer(({ url }, response) => {
    const [name] = url.slice(1).split('?');
    response.writeHead(name in served ? 200 : 404, {
      'Content-Type': types[name] ?? 'text/plain', 'Content-Security-Policy': policy,
      Connection: 'close',
    }).end(served[name]);
  }).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

export async function openHost(visit, markup, files) {
  const site = await serveHost(visit.url, markup, files);
  visit.otherSites.push(site);
  await visit.page.goto(site);
  await visit.settle();
}

/** The events of one type since the last call, which forgets them all. */
export async function heard({ page }, type) {
  const events = await page.evaluate(() => window.heard.splice(0));
  return events.filter((event) => event.type === type);
}

/** Runs a function on an element in the page, and waits for what comes of it. */
export async function withMaze(visit, id, action, argument) {
  const result = await visit.page.locator(`#${id}`).evaluate(action, argument);
  await visit.settle();
  return result;
}

/** One tag for each query, with the ids m0, m1 and so on. */
export const tagsFor = (queries) => queries.map((query, index) => {
  const attributes = [...new URLSearchParams(query)].map(([name, value]) => `${name}="${value}"`);
  return `<mazed-maze id="m${index}" ${attributes.join(' ')}></mazed-maze>`;
}).join('');
