/** Says, from the catalog, which choices of Make go together. */

import { labelOf } from '../wording/messages.js';
import { titleOf } from '../wording/words.js';
import { readAddress } from './address.js';
import { withoutPoints } from './recipe.js';

/** @import {Recipe} from './recipe.js' */
/** @import {Catalog, Kind, State} from '../types.js' */
/** @typedef {[name: string, value: string]} Choice */

/** Choosing one of these puts it in the place of the others. */
const FIGURES = ['mask', 'outline', 'letters'];
/** These decide which cells there are. */
const RESHAPERS = ['shape', 'algorithm', 'w', 'h', 'size', 'levels', ...FIGURES];

/**
 * The members that a new value for this one makes void.
 * @param {string} name
 * @param {string} value
 * @returns {State}
 */
export function consequencesOf(name, value) {
  const replaced = FIGURES.includes(name) && value ? FIGURES : [];
  return {
    ...(RESHAPERS.includes(name) && withoutPoints(readAddress())),
    ...Object.fromEntries(replaced.map((figure) => [figure, ''])),
  };
}

/**
 * @param {Catalog} catalog
 * @param {Choice} choice
 * @param {Choice} other
 */
function admits({ shapes, generators, kinds }, [name, value], [otherName, otherValue]) {
  const table = { shape: shapes, algorithm: generators }[name];
  /** @type {Partial<Kind> | undefined} */
  const entry = (table ?? kinds).find((candidate) => candidate.name === (table ? value : name));
  if (otherName === 'mask') return entry?.masks ?? true;
  if (otherName === 'shape') return entry?.shapes?.includes(otherValue) ?? true;
  if (otherName === 'algorithm') return entry?.generators?.includes(otherValue) ?? true;
  return entry?.kinds?.includes(otherName) ?? true;
}

/**
 * @param {Recipe} recipe
 * @param {string} name
 * @returns {string | undefined} The choice already made that rules this one out.
 */
export function obstacleTo({ catalog, kinds, packed, values }, name, value = '') {
  const obstacle = ['shape', 'algorithm', ...kinds, ...(packed ? ['mask'] : [])]
    .filter((other) => other !== name && !(FIGURES.includes(name) && FIGURES.includes(other)))
    .find((other) => !admits(catalog, [name, value], [other, values[other]])
      || !admits(catalog, [other, values[other]], [name, value]));
  if (obstacle === 'shape' || obstacle === 'algorithm') return titleOf(values[obstacle]);
  return obstacle && labelOf(obstacle);
}
