// A typed client of every operation, as a user would write it. Its types come from /openapi.json.
import createClient from 'openapi-fetch';

import type { paths } from './mazed.js';

declare const process: { argv: string[] };

const mazed = createClient<paths>({ baseUrl: process.argv[2] });
const asText = { headers: { 'Content-Type': 'text/plain' }, bodySerializer: String };

// The test compares these with the operations that are described.
mazed.use({ onRequest: ({ request, schemaPath }) => console.log(request.method, schemaPath) });

function check(condition: unknown, what: string): asserts condition {
  if (!condition) throw new Error(`wrong: ${what}`);
}

const { data } = await mazed.GET('/maze', { params: { query: { seed: 7, size: 4 } } });
check(data?.grid && data.solution, 'a maze');
const rows: (number | number[])[][] = data.grid; // with levels, each is a list of rows
const seed: number | undefined = data.seed;
check(rows.length === 4 && seed === 7, 'its size and seed');

const tiles = await mazed.GET('/maze', {
  params: { query: { seed: 'monday', size: '5x3', encoding: 'tiles', moves: 8, difficulty: 90 } },
});
check(tiles.data?.moves === 8, 'numbers among the choices');

// Each encoding has a schema, so the member that names it tells what the grid is.
check(tiles.data.encoding === 'tiles' && tiles.data.grid && tiles.data.grid[0][0] & 1, 'a wall');
check(data.encoding === 'passages' && data.levels === undefined, 'one level');
check(data.grid && data.grid[0][0] & (1 | 4), 'a passage');

const refused = await mazed.GET('/maze', { params: { query: { w: 0 } } });
check(refused.error?.code === 'invalid_parameter', 'a problem');

// @ts-expect-error: the types must be narrow enough to catch a slip.
await mazed.GET('/maze', { params: { query: { shape: 'round' } } });

const picture = await mazed.GET('/maze', { params: { query: { format: 'png' } }, parseAs: 'blob' });
check(picture.data?.type === 'image/png', 'a picture');

const masked = await mazed.POST('/maze', { body: '###\n###\n', ...asText });
check(masked.data?.width === 3, 'a mask');

const batch = await mazed.GET('/mazes', { params: { query: { count: 3 } }, parseAs: 'text' });
check(batch.data?.trim().split('\n').length === 3, 'a batch');

const book = await mazed.POST('/mazes', {
  body: { title: 'Mazes', sections: [{ count: 2, size: '4..6' }] },
  parseAs: 'blob',
});
check(book.data?.type === 'application/pdf', 'a book');

const solved = await mazed.POST('/solve', { body: [[0, 1], [0, 0]] });
check(solved.data?.solution?.steps === 2, 'a solution');

const many = await mazed.POST('/solve', {
  body: { maze: { grid: [[0, 0]], costs: [[1, 2.5]] }, queries: [{ start: [0, 0], goal: [1, 0] }] },
});
check(many.data?.results?.[0]?.solution?.cost === 2.5, 'the result of a query');

const verdict = await mazed.POST('/verify', {
  params: { query: { seed: 7, size: 4 } },
  body: { path: data.solution.path },
});
check(verdict.data?.optimal, 'a verdict');

const catalog = await mazed.GET('/algorithms');
check(catalog.data?.generators.some(({ name }) => name === 'kruskal'), 'the catalog');

check((await mazed.GET('/healthz')).data?.status === 'ok', 'health');
check((await mazed.GET('/metrics', { parseAs: 'text' })).data?.includes('mazed_'), 'metrics');
check((await mazed.GET('/openapi.json')).data, 'the description');
check((await mazed.GET('/', { parseAs: 'text' })).data?.includes('<html'), 'the page');
check((await mazed.GET('/embed.js', { parseAs: 'text' })).data?.includes('mazed-maze'), 'the tag');
const icon = await mazed.GET('/web/{file}', {
  params: { path: { file: 'icon.svg' } },
  parseAs: 'text',
});
check(icon.data?.includes('<svg'), 'a file of the page');
