/** /embed.js: defines <mazed-maze>, with mazes from the service that this script came from. */

import { defineMazeElement } from './element.js';
import { download } from './request.js';

defineMazeElement(async ({ route, query, body }, signal) => {
  const url = new URL(`${route}?${new URLSearchParams(query)}`, import.meta.url);
  const method = body === undefined ? 'GET' : 'POST';
  return (await download(url, { method, body, signal })).json();
});
