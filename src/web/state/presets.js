/** The ready-made choices that Make opens with, and that a book's sections can use. */

import { DEFAULTS, isNarrowScreen, Recipe } from './recipe.js';

/** @import {State} from '../types.js' */

/**
 * @typedef {object} Preset Its kind and each of its sizes are pieces of a query string.
 * @property {string} name
 * @property {string} title
 * @property {string} kind The rest of the query.
 * @property {string} wide The size for a wide screen.
 * @property {string} compact The size for a phone, and for a page of a book.
 * @property {string} thumbnail The size of its picture.
 */

/** @type {Preset[]} The first four differ in size, which is what makes a maze hard. */
export const PRESETS = [
  ['young-child', 'Young child', '', 'w=6&h=4', 'w=5&h=5', 'size=3'],
  ['child', 'Child', '', 'w=13&h=9', 'w=9&h=9', 'size=5'],
  ['adult', 'Adult', '', 'w=30&h=20', 'w=14&h=14', 'size=9'],
  ['expert', 'Expert', 'algorithm=growing-tree&bias=85', 'w=60&h=40', 'w=32&h=32', 'size=15'],
  ['round', 'Round', 'shape=polar', 'size=11', 'size=8', 'size=4'],
  ['bridges', 'Bridges', 'weave=80', 'w=20&h=14', 'w=12&h=12', 'size=5'],
  ['floors', 'Floors', 'levels=2', 'w=10&h=12', 'w=6&h=8', 'w=3&h=6'],
  ['name', 'A name', 'letters=MAZE', 'h=16', 'h=13', 'letters=A&h=12'],
  ['heart', 'Heart', 'outline=heart', 'w=28', 'w=19', 'w=11'],
  ['cave', 'Cave', 'algorithm=cave', 'w=66&h=46', 'w=36&h=36', 'size=28'],
  ['dungeon', 'Dungeon', 'algorithm=dungeon&locks=2', 'w=48&h=34', 'w=30&h=30', 'size=24&locks='],
  ['endless', 'Endless', 'chunk=0,0', 'w=20&h=14', 'w=12&h=12', 'size=9'],
].map(([name, title, kind, wide, compact, thumbnail]) =>
  ({ name, title, kind, wide, compact, thumbnail }));

/**
 * @param {Preset} preset
 * @param {'wide' | 'compact' | 'thumbnail'} size
 * @returns {State}
 */
export const stateOf = (preset, size) =>
  Object.fromEntries(new URLSearchParams(`${preset.kind}&${preset[size]}`));

/**
 * The changes that undo every other choice of Make, and then make this one.
 * @param {Preset} preset
 * @returns {State}
 */
export function changesFor(preset) {
  const cleared = ['shape', 'algorithm', 'w', 'h', 'mask', ...Object.keys(DEFAULTS)]
    .map((name) => [name, '']);
  const size = isNarrowScreen() ? 'compact' : 'wide';
  return { ...Object.fromEntries(cleared), ...stateOf(preset, size) };
}

/**
 * A recipe without its seed, its ends and the text of its name, for comparing it with a preset.
 * @param {Recipe} recipe
 */
const signatureOf = ({ parameters, packed }) => JSON.stringify({
  ...parameters, seed: '', start: '', goal: '', letters: Boolean(parameters.letters),
  mask: Boolean(packed),
});

/**
 * @param {Recipe} recipe
 * @returns {Preset | undefined}
 */
export function presetOf(recipe) {
  const signature = signatureOf(recipe);
  return PRESETS.find((preset) => [stateOf(preset, 'wide'), stateOf(preset, 'compact')]
    .some((state) => signatureOf(new Recipe(state, recipe.catalog)) === signature));
}
