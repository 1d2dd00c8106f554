/** What else must change in the address when a choice of Make does. */

import { readAddress } from './address.js';
import { withoutOwnSizes } from './book-sections.js';
import { SILHOUETTES } from './combinations.js';
import { randomSeed } from './first-maze.js';
import { after, cleared, withoutPoints } from './members.js';
import { NOT_MOVED } from './moved-maze.js';
import { KINDS, MAZE_MEMBERS, Recipe } from './recipe.js';

/** @import {Catalog, State} from '../types.js' */

/** These decide which cells there are. */
const RESHAPERS = [
  'age', 'shape', 'algorithm', 'w', 'h', 'size', 'levels', 'reveal', ...SILHOUETTES,
];
const USUAL_HIDDEN_PICTURE = 'star';

/**
 * Adds the changes that clear whatever these make invalid.
 * @param {State} changes
 * @param {Catalog} catalog
 * @returns {State}
 */
export function withConsequences(changes, catalog) {
  const state = readAddress();
  const changed = Object.keys(changes).filter((name) => changes[name] !== (state[name] ?? ''));
  const touches = (/** @type {string[]} */ names) => names.some((name) => changed.includes(name));
  // The cells of an organic maze differ from seed to seed.
  const reshapes = touches(RESHAPERS) || (touches(['seed']) && state.shape === 'organic');
  const all = {
    ...(reshapes && withoutPoints(state)),
    ...(touches(['seed', ...MAZE_MEMBERS]) && NOT_MOVED),
    ...(SILHOUETTES.some((name) => changes[name]) && cleared(SILHOUETTES)),
    ...changes,
  };
  const [was, is] = [state, after(state, all)].map((each) => new Recipe(each, catalog));
  // A book's sizes are widths, heights or rings, according to the maze.
  const keepsUnit = was.sides[0] === is.sides[0] && was.isSized === is.isSized;
  return keepsUnit ? all : { ...withoutOwnSizes(state), ...all };
}

/**
 * The changes that give another maze of the same kind.
 * @param {Catalog} catalog
 */
export const newSeed = (catalog) => withConsequences({ seed: randomSeed() }, catalog);

/**
 * The changes that put an end at a point, and leave the walls and the other end as they are.
 * @param {Recipe} recipe
 * @param {string} end
 * @param {string} point
 * @param {State} [ends] Where both are now. A default end would follow the one that moves.
 * @returns {State}
 */
export function movingEnd({ dependsOnEnds, values }, end, point, ends = {}) {
  if (dependsOnEnds) return { [`moved_${end}`]: point };
  const kept = Object.entries(ends).filter(([name]) => values[name] !== 'farthest');
  return { ...Object.fromEntries(kept), ...NOT_MOVED, [end]: point };
}

/**
 * A hidden picture needs a silhouette and square cells, and takes no other kind.
 * @param {Recipe} recipe
 * @param {string} reveal
 * @returns {State}
 */
function hidingPicture({ values, packed, generator }, reveal) {
  const sizes = values.age ? cleared(['w', 'h', 'size']) : {};
  if (!reveal) return { ...sizes, reveal, shape: values.age ? 'organic' : '' };
  return {
    ...sizes, ...cleared(Object.keys(KINDS).filter((name) => !SILHOUETTES.includes(name))),
    ...(generator?.tiles && { algorithm: '' }),
    ...(!(packed || values.outline || values.letters) && { outline: USUAL_HIDDEN_PICTURE }),
    shape: '', reveal,
  };
}

/**
 * All the changes that come of using one of Make's controls.
 * @param {string} name
 * @param {string} value
 * @param {Catalog} catalog
 * @returns {State}
 */
export function changesForControl(name, value, catalog) {
  const recipe = new Recipe(readAddress(), catalog);
  if (name === 'art') {
    const [start = '', goal = ''] = value.split(' ');
    return { start_art: start, goal_art: goal };
  }
  if (name === 'start' || name === 'goal') {
    if (/\d/.test(value)) return movingEnd(recipe, name, value);
    return withConsequences({ [name]: value, [`moved_${name}`]: '' }, catalog);
  }
  return withConsequences({
    ...(name === 'age' && cleared(['w', 'h', 'size', 'difficulty', 'solution', 'with_solution'])),
    ...(name === 'shape' && recipe.values.age && { size: '' }),
    ...(name === 'reveal' && hidingPicture(recipe, value)),
    [name]: value,
  }, catalog);
}
