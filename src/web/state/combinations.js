/** Says, from the catalog, which choices of Make go together. */

import { labelOf, titleOf } from '../wording/words.js';

/** @import {Recipe} from './recipe.js' */
/** @import {Catalog, Kind} from '../types.js' */
/** @typedef {[name: string, value: string]} Setting */

/** A maze has one silhouette at most, so choosing one of these clears the others. */
export const SILHOUETTES = ['mask', 'outline', 'letters'];

/**
 * Whether the catalog's entry for one choice allows the other. It may say nothing, which is a yes.
 * @param {Catalog} catalog
 * @param {Setting} choice
 * @param {Setting} other
 */
function allows({ shapes, generators, kinds }, [name, value], [otherName, otherValue]) {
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
export function obstacleTo(recipe, name, value = '') {
  const { catalog, kinds, packed, values, isAlgorithmImplied } = recipe;
  const replaced = SILHOUETTES.includes(name) ? SILHOUETTES : [name];
  const obstacle = ['shape', 'algorithm', ...kinds, ...(packed ? ['mask'] : [])]
    .filter((other) => !replaced.includes(other) && !(other === 'algorithm' && isAlgorithmImplied))
    .find((other) => !allows(catalog, [name, value], [other, values[other]])
      || !allows(catalog, [other, values[other]], [name, value]));
  if (obstacle === 'shape' || obstacle === 'algorithm') return titleOf(values[obstacle]);
  return obstacle && labelOf(obstacle);
}
