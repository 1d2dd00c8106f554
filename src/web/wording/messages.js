/** The service's sentences speak of queries and curl. This makes them speak of the page. */

import { figure, titleOf } from './words.js';

/** The control for each parameter, where its label is not just the parameter's name. */
const LABELS = new Map(Object.entries({
  w: 'Width', h: 'Height', size: 'Rings', braid: 'Loops', bias: 'Winding', density: 'Wall density',
  levels: 'Floors', weave: 'Bridges', wrap: 'Joined edges', inner: 'Middle room', locks: 'Keys',
  letters: 'Name', unicursal: 'Labyrinth', chunk: 'Endless', count: 'Puzzles',
  difficulty: 'Wrong turns', first: 'First number', input: 'Read as', start_pixel: 'Start',
  goal_pixel: 'Goal', corners: 'At corners', start_label: 'Start word', goal_label: 'Goal word',
}));

/** @param {string} parameter */
export const labelOf = (parameter) => LABELS.get(parameter) ?? titleOf(parameter);

/** @type {(all: string, ...numbers: string[]) => string} */
function bookLimit(_, ...numbers) {
  const [mostPuzzles, mostCells, puzzles, cells] = numbers.slice(0, 4).map(Number);
  const fitting = Math.min(mostPuzzles, Math.floor(mostCells * puzzles / cells));
  return `A book holds up to ${figure(fitting)} puzzles of this size.`;
}

/** @type {[RegExp, string | ((all: string, ...groups: string[]) => string)][]} In order. */
const REWRITES = [
  // Advice for those who write requests themselves.
  [/ If you sent .*? --data-binary instead\.| Send a file with it, as in curl .*/, ''],
  [/ For a maze without a mask, use GET\.| Put them in the query.*| The service's --.*/, ''],
  [/ Send (\{"grid"|a maze).*| \(from: [\w ]+\)|; parameters belong in the query/, ''],
  [/, so a seed must name one\..*/, '.'],
  [/^The plan, member "\w+": /, ''],
  [/^(Section \d+)(?: \(".*"\))?(?:, member "\w+")?: /, '$1: '],

  [/The limit for a book is (\d+) mazes and (\d+) .*? has (\d+) and (\d+)\..*/, bookLimit],
  [/No path with moves=4; moves=8 finds one/, 'There is no path with 4 ways; 8 ways finds one'],
  [/No path with .*corners=squeeze finds one/,
    'There is a path with 8 ways, if you squeeze by at corners'],
  [/Add unique=true/, 'Tick “No puzzle twice”'],
  [/Add solvable=true/, 'Tick “Always solvable” in Make'],
  [/with wall=, as in wall=%23 for #/, 'in Wall, such as #'],
  [/Give the endpoints with start=x,y&goal=x,y/, 'Fill in Start and Goal'],
  [/Point at the ends with start_pixel=.*/, 'Tap the start and the goal.'],
  [/; start_pixel and goal_pixel (choose|give them)/, '; drag them if they are wrong'],
  [/with start=x,y or goal=x,y/, 'in Start or Goal'],
  [/with (start|goal)=x,y/g, (_, end) => `in ${labelOf(end)}`],
  [/give (start|goal)=x,y/, (_, end) => `fill in ${labelOf(end)}`],
  [/with wall=0 or wall=1/, 'by typing 0 or 1 in Wall'],
  [/matches wall=(\S+),/, 'matches “$1” in Wall,'],
  [/(?:with|add) wall=(?![.,;]? |\.?$)(\S+?)(?=\.?$|[.;] )/g,
    (all, value) => `${all.startsWith('add') ? 'type' : 'by typing'} ${value} in Wall`],
  [/(?:with|in) wall=/g, 'in Wall'],
  [/(with|add) input=(\w+)/g,
    (_, verb, name) => `${verb === 'add' ? 'set' : 'by setting'} “Read as” to ${titleOf(name)}`],
  [/, add "encoding": "passages"/, ', set “Read as” to Cells'],

  [/must be x,y counted from 0,0.*/, 'must be a column and a row, such as 0, 0.'],
  [/must be points, as in start=0,0/, 'must be a column and a row, such as 0, 0'],
  [/A point is \[x, y\], counted from zero/, 'The column comes first, and both count from 0'],
  [/where x runs from (.*) and y from/, 'where columns run from $1 and rows from'],
  [/\b(\w+)=.*? is not valid: it must/, (_, name) => `${labelOf(name)} must`],
  [/\b(?:algorithm|solver|shape|format|style)=([\w-]+)/g, (_, name) => titleOf(name)],
  [/\b([a-z_]+)=([^\s"]*[^\s".,;])/g, (_, name, value) => `${labelOf(name)} ${value}`],
  [/(?<!["'\w])([wh]|room_size|[a-z]+_label)(?= )/g, (name) => labelOf(name).toLowerCase()],

  [/from the query/, 'as chosen by you'],
  [/The body does not look like/, 'This does not look like'],
  [/\b([Tt])he body\b/g, '$1he input'],
  [/\bSend\b/g, 'Use'],
  [/\bendpoint/g, 'end'],
  [/^[a-z]/, (letter) => letter.toUpperCase()],
];

/** @param {string} sentences */
export function plainWords(sentences) {
  return REWRITES.reduce((text, [pattern, replacement]) =>
    text.replace(pattern, /** @type {string} */ (replacement)), sentences);
}
