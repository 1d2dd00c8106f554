/**
 * Words the service's notices and problems for people who see controls, and never a request.
 *
 * Each entry below builds its sentences from a message's facts, which docs/messages.md lists. A
 * message needs one only if the service's own sentence names a parameter or speaks of the request.
 * Any other is shown just as it came. No sentence is searched or edited, so whatever it quotes of
 * the user's text arrives intact.
 */

import { figure } from './counting.js';
import { labelOf, titleOf } from './words.js';

/** @import {Message, Point} from '../types.js' */

/**
 * @typedef {(facts: Required<Message>) => string | undefined} Wording It may use only the facts
 *   that its code comes with. If it gives nothing, the service's sentence is shown.
 */

/** @param {Point} point */
const at = ([x, y]) => `column ${x}, row ${y}`;

/** @param {string} parameter */
const quotedLabel = (parameter) => `“${labelOf(parameter)}”`;

/** @param {string} end */
const howToMove = (end) => `If that is wrong, drag it or fill in ${labelOf(end)}.`;

/** Solve mine draws this at the pixel that a problem names. */
const RING = 'the orange ring';
const TAP_ENDS = 'To try other ends, tap the start and then the goal.';
const UNREAD = 'Bridges, stairs and locked doors cannot be read from a picture.';

const READ_AS_TEXT = 'or set “Read as” to Text, which takes each character for a tile.';
const MAKE_LARGER = 'Make the maze larger';

/** @type {Record<string, Wording | undefined>} By a notice's code. */
export const NOTICES = {
  parameter_ignored: ({ parameter }) => `${quotedLabel(parameter)} has no effect on this maze.`,

  // Making and printing
  figure_unclear: () => 'The solution shows the picture poorly. Make the maze larger.',
  silhouette_cropped: ({ parameter }) =>
    `At this size a part of the ${labelOf(parameter).toLowerCase()} falls away. ${MAKE_LARGER}.`,
  single_room: () => 'Only one room fitted. Make the dungeon larger, or “Room size” smaller.',
  puzzles_repeat: ({ puzzles }) =>
    `These puzzles repeat others: ${puzzles}. Tick “No puzzle twice”.`,
  puzzles_unsolvable: ({ puzzles }) =>
    `These puzzles have no path: ${puzzles}. Tick “Always solvable” in Make.`,
  answers_too_small: ({ value, puzzles }) =>
    `With ${value} to a page, these answers are too small to follow: ${puzzles}. `
    + 'Lower “Answers a page”.',

  // Solving
  path_needs_diagonals: () => 'There is no path with 4 ways; 8 ways finds one.',
  path_needs_squeeze: () => 'There is a path with 8 ways, if you squeeze by at corners.',
  path_needs_swap: () => 'There is no path with 1 as wall. If 1 is floor, type 0 in Wall.',
  path_too_narrow: () => 'There is a way to the goal, but it is too narrow for the maze’s radius.',
  rule_ignored: () => 'The maze’s rules for corners and diagonals apply only with 8 ways.',
  solver_ignores_keys: ({ value }) =>
    `${titleOf(value)} knows nothing of keys, so another solver found the walk.`,
  solver_ignores_costs: ({ value }) =>
    `${titleOf(value)} needs tiles of equal cost, so another solver found the path.`,
  member_overruled: ({ value }) =>
    `The numbers were taken for the costs of steps, so the maze’s "${value}" was ignored.`,

  // The ends of a maze that was read
  end_unmarked: ({ parameter, point }) =>
    `The ${parameter} is not marked, so it was put at ${at(point)}. ${howToMove(parameter)}`,
  sign_ignored: ({ point }) =>
    `The sign at ${at(point)} was taken for floor. If it marks an end, fill in Start or Goal.`,
  route_mismatch: () =>
    'The maze’s own route does not join its start and its goal, which were read as column, row.',

  // Its walls
  wall_unmatched: ({ value }) =>
    `Nothing in the maze matches “${value}” in Wall, so it has no walls.`,
  legend_followed: ({ value }) => `The note "${value}" was taken for a legend, and decided what is `
    + 'wall. If it is none, name the wall in Wall.',
  values_as_floor: ({ value }) => `Values such as ${value} differ, but all were taken for plain `
    + 'floor. If some are wall too, list them in Wall, parted by commas.',
  unknown_as_free: () => 'By the map’s own threshold, the grey of unknown space is free.',

  // Pictures
  pixels_as_tiles: () => 'No grid fits the picture, so each pixel was read as a tile. For a '
    + 'drawing or a photograph, set “Read as” to Photo.',
};

const A_POINT = 'a column and a row, such as 0, 0';
const AN_EMOJI = 'one emoji such as 🐭, but no flag or joined one';
const A_LENGTH = 'a positive number of millimetres, up to 5,000';

/** @type {Record<string, string | undefined>} Where a control takes less than its parameter. */
const EXPECTED = {
  start: A_POINT, goal: A_POINT, wall_width: A_LENGTH, wall_height: A_LENGTH, base: A_LENGTH,
  cell: A_LENGTH, start_art: AN_EMOJI, goal_art: AN_EMOJI, cover_art: AN_EMOJI,
};

/** @type {Record<string, string | undefined>} What each of these switches asks for. */
const OUTPUTS = { trace: 'A replay', outlines: 'A solid or an outline' };

/** @type {Record<string, Wording | undefined>} By a problem's reason. */
export const REASONS = {
  // Values
  value_invalid: ({ parameter, expected }) =>
    `${labelOf(parameter)} must be ${EXPECTED[parameter] ?? expected}.`,
  text_too_long: ({ parameter, count, limit }) =>
    `${labelOf(parameter)} is too long: it takes ${count} bytes, and the limit is ${limit}.`,
  too_many_letters: ({ limit }) => `The name must have from 1 to ${limit} characters.`,
  character_unprintable: ({ parameter, value, section }) =>
    `${section && parameter === 'title' ? 'Heading' : labelOf(parameter)} has the character `
    + `“${value}”, which the font lacks.`,

  // Choices that do not go together
  kinds_clash: ({ parameter, value }) =>
    `${quotedLabel(parameter)} does not go with ${quotedLabel(value)}. Keep one.`,
  kind_needs_other_shape: ({ parameter, value }) =>
    `${quotedLabel(parameter)} does not work with ${titleOf(value).toLowerCase()} cells.`,
  kind_needs_cells: ({ parameter, value }) =>
    `${quotedLabel(parameter)} does not work with ${titleOf(value)}. Choose another algorithm.`,
  kind_needs_other_size: ({ parameter, expected }) =>
    `For ${quotedLabel(parameter)}, this maze needs ${expected}.`,
  shape_takes_no_mask: ({ value }) =>
    `${titleOf(value)} has an outline of its own, and takes no mask. Choose other cells.`,
  algorithm_needs_squares: ({ value }) => `${titleOf(value)} needs a plain grid of squares. `
    + 'Choose an algorithm that is not greyed out.',
  format_needs_grid: ({ value }) =>
    `${titleOf(value)} shows only square grids, and the picture has none. Choose another format.`,
  format_needs_plain_maze: ({ value }) =>
    `${titleOf(value)} cannot show this kind of maze. Choose another format.`,
  format_needs_flat_maze: () => 'A solid or an outline cannot show floors or bridges.',
  style_needs_cells: ({ value }) =>
    `${titleOf(value)} draws thin walls, and this maze is a grid of tiles. Choose another style.`,
  encoding_unfit: ({ value }) =>
    `This maze cannot be written as ${value}. Choose another encoding.`,

  // Sizes
  column_falls_apart: ({ limit }) =>
    `A single column of these cells falls apart after ${limit} rows. Make the width at least 2.`,
  silhouette_vanishes: ({ parameter = 'mask' }) =>
    `Nothing is left of the ${labelOf(parameter).toLowerCase()} at this size. ${MAKE_LARGER}`
    + `${parameter === 'mask' ? ', or draw the mask with thicker lines' : ''}.`,
  room_too_large: ({ count }) =>
    `A middle room of ${count} leaves no way round it. Make it smaller, or the maze larger.`,
  length_too_small: ({ parameter, expected }) => `${labelOf(parameter)} must be ${expected}.`,
  walls_too_thick: () => 'Such walls leave no floor. Make them thinner, or the cells larger.',
  no_room_fits: () => 'No room fits in the mask. Make “Room size” smaller, or the dungeon larger.',
  too_dense: () => 'No maze with so many walls had a path. Lower the wall density.',
  random_walk_too_slow: ({ value }) => `The work ran out of time: ${titleOf(value)} is slow on a `
    + 'large or narrow grid. Try Kruskal, which makes similar mazes at any size.',
  too_many_cells: ({ limit }) => `A maze of this kind can have up to ${figure(limit)} cells.`,
  too_many_mazes: ({ limit }) => `A book holds up to ${figure(limit)} puzzles of this size.`,
  too_large_for_output: ({ parameter, value, count, limit }) =>
    `${OUTPUTS[parameter] ?? titleOf(value)} can show up to ${figure(limit)} cells `
    + `or tiles, and this maze has ${figure(count)}.`,
  too_many_pixels: () => 'The picture would be too large. Choose a smaller maze, or SVG.',

  // The ends
  end_not_a_point: ({ parameter }) => `${labelOf(parameter)} must be ${A_POINT}.`,
  end_outside: ({ parameter, expected }) =>
    expected && `The ${parameter} is outside the maze. It needs ${expected}.`,
  end_outside_mask: ({ parameter, point }) =>
    `The ${parameter}, at ${at(point)}, is outside the maze’s outline. Choose a cell within it.`,
  end_in_wall: ({ code, parameter, point }) => `The ${parameter}, at ${at(point)}, is `
    + (code === 'invalid_endpoint'
      ? `on a wall. Choose a floor tile in ${labelOf(parameter)}.`
      : 'in the outer wall or beyond it. Choose a tile within.'),
  point_near_wall: ({ value }) =>
    `${value} is nearer to a wall than the maze’s radius allows. Move it.`,
  end_given_twice: ({ parameter }) =>
    `The ${parameter} is given both as a cell and in pixels. Keep one.`,
  pixel_outside: ({ parameter }) =>
    `${labelOf(parameter)} is outside the picture. Count its pixels from the top left.`,
  several_starts: ({ value }) =>
    `The maze has more than one start${value ? `, marked ${value}` : ''}. `
    + 'Keep one, or choose in Start.',

  // What was pasted or chosen
  file_kind_unread: ({ value }) => `This is ${value}, which cannot be read. Use text, JSON, or a `
    + 'picture as PNG, JPEG, SVG or PDF: export it, or take a screenshot.',
  no_such_page: ({ limit }) => `There is no such page: the last is ${figure(limit)}.`,
  picture_animated: () => 'This is an animated picture, which cannot be read. Use one frame of it.',
  utf16_damaged: () => 'This begins as UTF-16 text, but is cut off or damaged.',
  not_a_picture: () => 'This is not a picture in a format that can be read, such as PNG or JPEG.',
  single_line: ({ value }) => (value
    ? `This does not look like a maze: it is one line, "${value}".`
    : 'This is a single line, so it has no rows to read.'),
  several_mazes: () => 'This seems to hold several mazes. Use one at a time.',
  too_many_symbols: () => 'This has too many different characters or values to be a maze.',
  no_maze: () => 'The object has no "maze".',
  no_grid: () => 'The object has no "grid".',
  no_wall_symbol: () => 'This does not look like a maze: no character stands out as the wall.',
  symbol_unknown: ({ value }) => `It is not clear whether ${value} is wall or floor. List all the `
    + 'wall characters in Wall; the others will be floor.',
  wall_unclear: ({ choices }) => 'The maze can be read in more than one way. '
    + (choices ? 'Which is wall?' : 'Say which is wall, by typing it in Wall.'),
  wall_list_unclear: ({ value }) => `“${value}” in Wall could be one number or a list of digits. `
    + 'End the one number with a comma, or part the digits with commas.',
  occupancy_all_free: () => 'Occupancy runs from 0 to 100, so values up to 1 would all be free. If '
    + '1 is occupied, type 1 in Wall; if not, type 100.',
  value_not_a_tile: ({ value = 'that is missing', point }) =>
    `The value ${value} at ${at(point)} is neither the wall, the floor nor a mark such as S and G, `
    + 'or 2 and 3. If it is a kind of tile, list all the walls in Wall.',
  value_not_in_encoding: ({ value, point }) =>
    `The value ${value} at ${at(point)} does not fit. A tile is 0 for floor or 1 for wall, and a `
    + 'cell is a sum of its open directions. For cells, set “Read as” to Cells; for other kinds of '
    + 'tile, list the walls in Wall.',
  value_not_a_quantity: ({ value = '', point }) =>
    `The value ${value} at ${at(point)} is no number that can be a cost or an occupancy. If it `
    + 'cannot be entered, list it in Wall.',
  wall_layer_unknown: ({ value, choices }) => 'The map does not say which layer has its walls. '
    + (choices ? 'Which is it?' : `In Tiled, call that one “walls”. It has ${value}.`),
  wall_layers_differ: ({ value }) =>
    `The layer “${value}” has walls that the collision layer lacks. Which layers count?`,
  wall_tiles_unknown: ({ value }) => `The layer “${value}” may hold floor as well as walls. List `
    + 'the ids of the walls’ tiles in Wall.',
  map_picture_missing: ({ value }) =>
    `This only describes a robot’s map. Use its picture, ${value}.`,
  wall_partly_drawn: () => `This wall is only partly drawn. Complete or remove it, ${READ_AS_TEXT}`,
  wall_out_of_line: ({ value }) =>
    `“${value}” is out of line with the other walls. Line it up, ${READ_AS_TEXT}`,
  walls_irregular: () => `The walls are not evenly spaced. Line up the corners, ${READ_AS_TEXT}`,

  // Pictures
  route_barred: () => `The likeliest way is barred at ${RING}. ${UNREAD} ${TAP_ENDS}`,
  route_through_crack: () =>
    `The only way found is through a crack at ${RING}, which may be a flaw in a wall. ${TAP_ENDS}`,
  route_outside: () => `The only way found leaves the maze, near ${RING}. ${TAP_ENDS}`,
  route_in_walls: () => `The only way found may run inside the walls, as at ${RING}.`,
  end_off_corridor: () => `No corridor of the maze was found near ${RING}. ${TAP_ENDS}`,
  mark_unreached: () => `No way was found to the mark at ${RING}. ${TAP_ENDS}`,
  sign_unread: () => `No way joins the ends, but there is a sign at ${RING}. ${UNREAD}`,
};

/** @type {Record<string, Wording | undefined>} By a problem's code, if its reason has no entry. */
export const PROBLEMS = {
  conflicting_parameters: ({ parameter }) => (parameter === 'corridor'
    ? 'Such passages are wider than any room. Make them narrower, or “Room size” larger.'
    : undefined),
  empty_body: () => 'There is nothing in it to read.',
  body_too_large: () => 'That is more than the service takes at once. Use something smaller.',
  over_memory_budget: () => 'That needs more memory than the service allows. Try a smaller maze.',
};

/** @type {Record<string, string | undefined>} The other remedies concern requests and flags. */
export const REMEDIES = {
  name_walls: 'If it is one, name the wall characters in Wall, such as #.',
  give_ends: 'Fill in Start and Goal.',
  give_pixels: 'Tap the start and the goal.',
  retry: 'Try again shortly.',
};

/** @param {Message} message */
export function wordsFor(message) {
  const { code = '', reason = '', remedy = '', section, cause, detail } = message;
  const wording = NOTICES[code] ?? REASONS[reason] ?? PROBLEMS[code];
  const sentences = wording?.(/** @type {Required<Message>} */ (message)) ?? cause ?? detail;
  return [section && `Section ${section}:`, sentences, REMEDIES[remedy]].filter(Boolean).join(' ');
}
