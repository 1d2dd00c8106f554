// What a user would write, with no cast, no DOM and no types of Node's. It is compiled and run.
import { connect, maze, MazedError, solve, verify } from 'mazed';
import type { GraphMaze, Maze, Mazed, MazeOptions, Verdict } from 'mazed';

function check(condition: unknown, what: string): void {
  if (!condition) throw new Error(`wrong: ${what}`);
}

const plain = await maze({ w: 3, h: 2, seed: 5 });
const start: [number, number] = plain.start;
const seed: number = plain.seed;
check(plain.grid[0][0] & 4 & plain.directions.east && start[0] === 0 && seed === 5, 'passages');
check(plain.solution.path[1][0] === 1, 'a path');
check((await maze()).grid[0].length === 18, 'no options');
check((await maze({ shape: plain.shape, algorithm: plain.algorithm })).width, 'options again');

const graph = await maze({ shape: 'polar', encoding: 'graph' });
const drawable: GraphMaze = graph;
check(graph.centers[graph.links[0][1]][1] < graph.bounds[1] && drawable, 'a graph');
check(graph.doorways[0][3] >= 0 && graph.walls[0][3] >= 0, 'its lines');
check((await maze({ include: ['polygons'] })).polygons[0][0][1] === 0, 'include implies a graph');
check((await maze({ include: 'route,text' })).text.includes('#'), 'include as text');

const floors = await maze({ levels: 2, stats: true, trace: true, algorithm: 'dfs' });
const top: number = floors.goal[2];
check(floors.grid[top][0][0] & 63 && floors.stats.cells && floors.trace.solve, 'levels');
check((await maze({ algorithm: 'cave' })).moves === 4, 'tiles');

const organic = await maze({ shape: 'organic', outline: 'cat', include: ['polygons'] });
check(organic.polygons.length === organic.centers.length, 'an organic maze');
check((await maze({ shape: 'organic' })).centers[0][1] > 0, 'whose only encoding is the graph');
const { stats } = await maze({ algorithm: 'puzzle', size: 8, difficulty: 'hard', stats: true });
check(stats.traps && stats.mistakes?.toFixed(1) && stats.wasted?.toFixed(), 'a puzzle');
check((await maze({ age: seed })).grid[0][0] && (await maze({ age: 'adult' })).width, 'an age');
check((await maze({ reveal: true, outline: 'heart', size: 16 })).grid[0][0] > 0, 'a figure');

const svg: string = await maze({ format: 'svg' });
check(svg.startsWith('<') && (await maze({ format: 'text' })).includes('#'), 'text');
check((await maze({ format: 'tiled' })).layers[0].data?.[0] === 1, 'a Tiled map');

check((await solve(plain)).grid[0][0] & 4, 'a document');
check((await solve(floors)).grid[1][0][0] & 63, 'a document with levels');
check((await solve('S.#\n#.G', { moves: 8 })).grid[0][2] & 1, 'a text');
check((await solve(plain, { format: 'text' })).includes('#'), 'solved as text');
const ends = { start: [0, 0], goal: [1, 0] };
const matrix = await solve({ grid: [[0, 0]], ...ends });
check(matrix.outcome === 'solved' && matrix.solution.path[1][0] === 1, 'an outcome');
check((await solve({ maze: [[0, 0]], queries: [ends] })).results[0].solution?.steps, 'queries');

const verdict: Verdict = await verify({ maze: plain, route: 'EES' });
check(verdict.first_error?.reason === 'wall', 'a verdict');
check((await verify({ path: plain.solution.path }, plain.query)).optimal, 'a path by its query');

// What is known only at run time is narrowed by the document.
function firstCell(made: Maze): number {
  if (made.encoding === 'graph') return made.centers[0][1];
  return made.levels === undefined ? made.grid[0][0] : made.grid[0][0][0];
}
check([plain, graph, floors, await maze(plain.query)].every(firstCell), 'any document');
async function sized(size: number, difficulty: number, day: string) {
  return (await maze({ size, difficulty, seed: day, start: [0, size - 1] })).grid[0][0] & 15;
}
check(await sized(4, 50, 'monday'), 'options from variables');
const saved = { shape: 'hex', size: '4x3' } satisfies MazeOptions;
check((await maze({ ...saved, seed: 1 })).grid[2][3] & 63, 'options that are spread');

try {
  await maze({ w: 0 });
  check(false, 'a refusal');
} catch (error) {
  check(error instanceof MazedError && error.problem.code === 'invalid_parameter', 'a problem');
}

export async function neverRun(options: MazeOptions) {
  const service: Mazed = connect('/api', { headers: { Authorization: 'key' } });
  const png: Uint8Array = await service.maze({ format: 'png' });
  (await service.solve(png)).picture?.path?.[0][1].toFixed();
  (await service.maze({ format: 'pdf', preview: 1 })).startsWith('<');
  const any = await maze(options);
  if (typeof any === 'string') any.trim();

  // @ts-expect-error: a misspelt option.
  await maze({ widht: 5 });
  // @ts-expect-error: among good ones.
  await maze({ w: 5, sead: 1, encoding: 'graph' });
  const slip = { w: 5, sead: 1 };
  // @ts-expect-error: in a variable.
  await maze(slip);
  // @ts-expect-error: in each of the calls.
  await solve(plain, { moves: 8, solvr: 'bfs' });
  // @ts-expect-error
  await verify({ route: 'E' }, { seed: 1, sise: 3 });
  // @ts-expect-error
  await verify({ maze: plain, rout: 'E' });
  // @ts-expect-error
  await service.maze({ w: 5, sead: 1 });
  // @ts-expect-error: an option of another call.
  await solve(plain, { moves: 8, seed: 1 });
  // @ts-expect-error: a misspelt value.
  await maze({ shape: 'round' });
  // @ts-expect-error
  await maze({ difficulty: 'hrad' });
  // @ts-expect-error
  await maze({ include: ['polygon'] });
  // @ts-expect-error: a graph has no grid.
  graph.grid;
  // @ts-expect-error: and a grid has no centres.
  plain.centers;
  // @ts-expect-error: they were not asked for.
  plain.stats.cells;
  // @ts-expect-error
  graph.polygons[0];
  // @ts-expect-error: it was left out.
  (await maze({ grid: false })).grid[0];
  // @ts-expect-error: a cell of a maze with levels has three indexes.
  floors.grid[0][0] & 4;
  // @ts-expect-error: there may be no path.
  (await solve('S#G\n.#.')).solution.steps;
  // @ts-expect-error
  (await maze({ algorithm: 'random-fill' })).solution.steps;
}
