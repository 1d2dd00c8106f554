/** Turns the service's names and numbers into words for people. */

/** Names that capitalising would get wrong. Any other, new ones included, needs no entry. */
const TITLES = new Map(Object.entries({
  'aldous-broder': 'Aldous–Broder',
  astar: 'A*',
  bfs: 'Breadth-first',
  book: 'Puzzle book',
  'dead-end-fill': 'Dead-end fill',
  dfs: 'Depth-first',
  jpeg: 'JPEG',
  jps: 'Jump point',
  json: 'JSON',
  movingai: 'Moving AI',
  pdf: 'PDF',
  png: 'PNG',
  polar: 'Round',
  svg: 'SVG',
  tmx: 'TMX',
  tremaux: 'Trémaux',
  upsilon: 'Octagon',
}));

/** @param {string} name */
export function titleOf(name) {
  return TITLES.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, ' ');
}

/** @param {import('../types.js').Entry} [entry] Its asides on parameters are left out. */
export const descriptionOf = (entry) => entry?.description.replace(/ \(\w+=\d+\)/g, '') ?? '';

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat('en-GB').format(words);

/**
 * A point as people write it, such as "(0, 0)" or "3 4", as the service takes it.
 * @param {string} [text]
 */
export const tidyPoint = (text = '') =>
  (/^[([{\s]*\d+([\s,;]+\d+)+[)\]}\s]*$/.test(text) ? String(text.match(/\d+/g)) : text);

/** @param {number} number */
export const figure = (number) => number.toLocaleString('en');

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;

/** @param {import('../types.js').Maze} maze */
export function sizeOf(maze) {
  if (maze.shape === 'polar') return counted(maze.height, 'ring');
  const size = `${maze.width} × ${maze.height}`;
  if (maze.encoding === 'pixels') return `${size} pixels`;
  const units = maze.moves ? 'tiles' : `${titleOf(maze.shape).toLowerCase()} cells`;
  return `${size} ${units}${maze.levels ? `, ${maze.levels} floors` : ''}`;
}

/** @param {import('../types.js').Maze} maze */
export function captionOf(maze) {
  return `${maze.algorithm ? titleOf(maze.algorithm) : 'Your maze'}, ${sizeOf(maze)}`;
}

/** @param {import('../types.js').Maze} maze */
export function outcomeOf(maze) {
  if (maze.solution) return counted(maze.solution.steps, 'step');
  return maze.outcome === 'gave_up' ? 'Gave up' : 'No path';
}
