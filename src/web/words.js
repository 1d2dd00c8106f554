/** Turns the service's names and numbers into words for people. */

/** Names that capitalising would get wrong. Any other, new ones included, needs no entry. */
const TITLES = new Map(Object.entries({
  'aldous-broder': 'Aldous–Broder',
  astar: 'A*',
  bfs: 'Breadth-first',
  book: 'Puzzle book',
  'dead-end-fill': 'Dead-end fill',
  dfs: 'Depth-first',
  json: 'JSON',
  movingai: 'Moving AI',
  pdf: 'PDF',
  png: 'PNG',
  svg: 'SVG',
  tmx: 'TMX',
  tremaux: 'Trémaux',
}));

/** @param {string} name */
export function titleOf(name) {
  return TITLES.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, ' ');
}

/** @param {number} number */
export const figure = (number) => number.toLocaleString('en');

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;

/** @param {import('./types.js').Maze} maze */
export function sizeOf(maze) {
  if (maze.shape === 'polar') return counted(maze.height, 'ring');
  return `${maze.width} × ${maze.height} ${maze.moves ? 'tiles' : `${maze.shape} cells`}`;
}

/** @param {import('./types.js').Maze} maze */
export function captionOf(maze) {
  return maze.algorithm ? `${titleOf(maze.algorithm)}, ${sizeOf(maze)}` : sizeOf(maze);
}

/** @param {import('./types.js').Maze} maze */
export function outcomeOf(maze) {
  if (maze.solution) return counted(maze.solution.steps, 'step');
  return maze.outcome === 'gave_up' ? 'Gave up' : 'No path';
}
