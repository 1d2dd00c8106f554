/** Turns the service's names and numbers into words for people. */

import { counted } from './counting.js';

/** Names that capitalising would get wrong. Any other, new ones included, needs no entry. */
const TITLES = new Map(Object.entries({
  'aldous-broder': 'Aldous–Broder',
  astar: 'A*',
  bfs: 'Breadth-first',
  book: 'Puzzle book',
  'dead-end-fill': 'Dead-end fill',
  dfs: 'Depth-first',
  dxf: 'DXF',
  embed: 'Embed',
  glb: 'GLB',
  jpeg: 'JPEG',
  jps: 'Jump point',
  json: 'JSON',
  movingai: 'Moving AI',
  pdf: 'PDF',
  png: 'PNG',
  polar: 'Round',
  stl: 'STL',
  svg: 'SVG',
  tmx: 'TMX',
  tremaux: 'Trémaux',
  upsilon: 'Octagon',
}));

/** The control for each parameter, where its label is not just the parameter's name. */
const LABELS = new Map(Object.entries({
  w: 'Width', h: 'Height', size: 'Rings', braid: 'Loops', bias: 'Winding', density: 'Wall density',
  levels: 'Floors', weave: 'Bridges', wrap: 'Joined edges', inner: 'Middle room', locks: 'Keys',
  letters: 'Name', unicursal: 'Labyrinth', chunk: 'Endless', count: 'Puzzles',
  difficulty: 'Wrong turns', first: 'First number', input: 'Read as', start_pixel: 'Start',
  goal_pixel: 'Goal', corners: 'At corners', start_label: 'Start word', goal_label: 'Goal word',
  corridor: 'Tiles across a passage', diagonal_cost: 'Diagonal', per_page: 'Puzzles a page',
  answers_per_page: 'Answers a page', open_pixel: 'Open at', reveal: 'Hidden picture',
  start_art: 'Start picture', goal_art: 'Goal picture', cover_art: 'Cover picture',
  blurb: 'Text on the back', thickness: 'Page thickness', path_color: 'Colour',
}));

/** The page's own descriptions, for the algorithms whose entries in the catalog name parameters. */
const DESCRIPTIONS = new Map(Object.entries({
  'growing-tree': 'Anything from short branches to winding corridors.',
}));

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} name Of an algorithm, a shape, a format or the like. */
export const titleOf = (name) => TITLES.get(name) ?? capitalized(name.replace(/[-_]/g, ' '));

/** @param {string} parameter */
export const labelOf = (parameter) => LABELS.get(parameter) ?? titleOf(parameter);

/** @param {import('../types.js').Entry} [entry] */
export const descriptionOf = (entry) =>
  (entry ? DESCRIPTIONS.get(entry.name) ?? entry.description : '');

/** @param {import('../types.js').Maze} maze */
export function sizeOf(maze) {
  if (maze.shape === 'polar') return counted(maze.height, 'ring');
  // The rows of an organic maze differ in length, so its width and height say little.
  if (maze.shape === 'organic' && maze.cells) return counted(maze.cells.length, 'organic cell');
  const size = `${maze.width} × ${maze.height}`;
  if (maze.encoding === 'pixels') return `${size} pixels`;
  const units = maze.moves ? 'tiles' : `${titleOf(maze.shape).toLowerCase()} cells`;
  return `${size} ${units}${maze.levels ? `, ${maze.levels} floors` : ''}`;
}

/** @param {string} age */
const ageTitleOf = (age) => (/\d/.test(age) ? `Age ${age}` : titleOf(age));

/**
 * @param {import('../types.js').Maze} maze
 * @param {string} [age]
 */
export function captionOf(maze, age = '') {
  const subject = maze.algorithm ? ageTitleOf(age) : 'Your maze';
  return [subject, sizeOf(maze)].filter(Boolean).join(', ');
}

/** @param {import('../types.js').Maze} maze */
export function outcomeOf(maze) {
  if (maze.solution) return counted(maze.solution.steps, 'step');
  return maze.outcome === 'gave_up' ? 'Gave up' : 'No path';
}
