/** The ready-made shapes that Make opens with, and that a book's sections can use. */

import { titleOf } from '../wording/words.js';
import { USUAL_AGE } from './ages.js';
import { cleared, stated, stateIn } from './members.js';
import { NOT_MOVED } from './moved-maze.js';
import { MAZE_MEMBERS, Recipe } from './recipe.js';

/** @import {Catalog, State} from '../types.js' */

/**
 * @typedef {object} Preset It has no size, which follows from the age alone on any screen or page.
 * @property {string} name
 * @property {string} title
 * @property {State} kind
 * @property {State} thumbnail The query for its picture.
 */

/** Beside the service's silhouettes: a name, a title, its choices, and the size of its picture. */
const PLAIN = [
  ['classic', 'Classic', '', 'size=4'],
  ['round', 'Round', 'shape=polar', 'size=3'],
  ['name', 'A name', 'shape=organic&letters=MAZE', 'letters=A&h=7'],
  ['bridges', 'Bridges', 'weave=80', 'size=4'],
  ['floors', 'Floors', 'levels=2', 'w=2&h=4'],
  ['cave', 'Cave', 'algorithm=cave', 'size=28'],
  ['dungeon', 'Dungeon', 'algorithm=dungeon&locks=2', 'size=24&locks='],
  ['endless', 'Endless', 'chunk=0,0', 'size=7'],
];

/** Those on the first screen, in order. */
export const FEATURED = [
  'classic', 'round', 'name', 'cat', 'heart', 'rocket', 'butterfly', 'fish', 'star',
];

/**
 * @param {Catalog} catalog
 * @returns {Preset[]}
 */
export function presetsOf({ outlines }) {
  const shaped = outlines.map(({ name }) =>
    [name, titleOf(name), `shape=organic&outline=${name}`, 'size=7']);
  const all = [...shaped, ...PLAIN].map(([name, title, kind, size]) =>
    ({ name, title, kind: stateIn(kind), thumbnail: stateIn(`${kind}&${size}`) }));
  const rank = (/** @type {Preset} */ { name }) => [...FEATURED, name].indexOf(name);
  return all.sort((one, other) => rank(one) - rank(other));
}

/**
 * The changes that undo every choice of Make but the age and the pictures at the ends, and then
 * make this one. A picture that was hidden is followed by another that is.
 * @param {Preset} preset
 * @param {Recipe} recipe
 * @returns {State}
 */
export function changesForPreset({ kind }, { values, kinds }) {
  const hides = kinds.includes('reveal') && (kind.outline ?? kind.letters);
  return {
    ...cleared(MAZE_MEMBERS), ...NOT_MOVED, solution: '', with_solution: '',
    // A sheet's title was written for the last maze, but a book's still holds.
    ...(values.format !== 'book' && { title: '' }),
    ...kind, age: values.age || USUAL_AGE,
    ...(kind.letters && values.letters && { letters: values.letters }),
    ...(hides && { shape: '', reveal: 'true' }),
  };
}

/**
 * The same for two recipes that differ only in size, seed and the like.
 * @param {Recipe} recipe
 */
const signatureOf = ({ values: { shape, outline }, kinds, packed, generator }) =>
  String([shape, outline, kinds, Boolean(packed), generator?.tiles && generator.name]);

/**
 * @param {Preset} preset
 * @param {Recipe} recipe
 */
export function isChosen(preset, recipe) {
  const like = new Recipe(stated(changesForPreset(preset, recipe)), recipe.catalog);
  return Boolean(recipe.values.age) && signatureOf(like) === signatureOf(recipe);
}
