/** The sections of a puzzle book, as the address holds them and as their controls change them. */

import { labelOf } from '../wording/words.js';
import { AGES, USUAL_AGE } from './ages.js';
import { Problem } from './api.js';
import { stateIn } from './members.js';
import { presetsOf } from './presets.js';
import { Recipe } from './recipe.js';

/** @import {Catalog, Message, State} from '../types.js' */

export const MOST_SECTIONS = 12;

/** @type {State} The two ends of a section's range: of sizes, or else of ages. */
const NO_RANGE = { smallest: '', largest: '', youngest: '', oldest: '' };

/** @type {State} A section's members. With no preset or kind, it is like the maze in Make. */
const SECTION = { heading: '', count: '12', preset: '', kind: '', ...NO_RANGE };

/** What a section's `kind` stands for. Links from release 1.1.0 have these in place of a preset. */
export const SIZED_KINDS = new Map(Object.entries({
  'young-child': 'w=5&h=5', child: 'w=9&h=9', adult: 'w=14&h=14',
  expert: 'algorithm=growing-tree&bias=85&w=32&h=32', round: 'shape=polar&size=8',
  bridges: 'weave=80&w=12&h=12', floors: 'levels=2&w=6&h=8', heart: 'outline=heart&w=19',
  cave: 'algorithm=cave&w=36&h=36', dungeon: 'algorithm=dungeon&locks=2&w=30&h=30',
}));

const FIGURES = 'cat,rocket,fish,heart,butterfly,duck,star,rabbit,car,apple,bear,flower';

/**
 * A book has no control for a name, and cannot hold the endless maze.
 * @param {Catalog} catalog
 */
export const bookPresetsOf = (catalog) => [
  { name: 'shapes', title: 'Mixed shapes', kind: stateIn(`shape=organic&outline=${FIGURES}`) },
  { name: 'hidden', title: 'Hidden shapes', kind: stateIn(`reveal=true&outline=${FIGURES}`) },
  ...presetsOf(catalog).filter(({ name }) => !['name', 'endless'].includes(name)),
];

/**
 * The address's name for a section's control: count, count_2, count_3 and so on.
 * @param {string} name
 * @param {number} index
 */
export const memberOf = (name, index) => (index ? `${name}_${index + 1}` : name);

/**
 * @param {State} state
 * @returns {State[]}
 */
export function sectionsOf(state) {
  const length = Math.max(1, Math.min(MOST_SECTIONS, parseInt(state.sections, 10) || 1));
  return Array.from({ length }, (_, index) => Object.fromEntries(Object.entries(SECTION)
    .map(([name, fallback]) => [name, state[memberOf(name, index)] ?? fallback])));
}

/**
 * @param {State[]} sections
 * @returns {State} The changes after which the address holds these sections and no others.
 */
export function membersFor(sections) {
  const members = Array.from({ length: MOST_SECTIONS }, (_, index) => Object.keys(SECTION)
    .map((name) => [memberOf(name, index), sections[index]?.[name] ?? '']));
  return { ...Object.fromEntries(members.flat()), sections: String(sections.length) };
}

/**
 * The changes that drop the sizes of each section that is like the maze in Make. When that maze
 * turns round, say, a width must not be taken for a number of rings.
 * @param {State} state
 * @returns {State}
 */
export const withoutOwnSizes = (state) => Object.fromEntries(sectionsOf(state)
  .flatMap(({ preset, kind }, index) => (preset || kind ? [] : ['smallest', 'largest'])
    .map((name) => [memberOf(name, index), ''])));

/**
 * @param {State} section
 * @param {Recipe} made
 */
export function recipeFor({ preset, kind }, made) {
  const { catalog, values } = made;
  const chosen = bookPresetsOf(catalog).find(({ name }) => name === preset);
  if (chosen) return new Recipe({ ...chosen.kind, age: values.age || USUAL_AGE }, catalog);
  const sized = SIZED_KINDS.get(kind);
  return sized ? new Recipe(stateIn(sized), catalog) : made;
}

/**
 * The changes that come of using a section's control. Setting one end of a range writes the other
 * too, so that a later change in Make cannot move it. That end is the maze's own size or age,
 * unless the range would then run downwards.
 * @param {string} member
 * @param {string} value
 * @param {State} state
 * @param {Recipe} made
 * @returns {State}
 */
export function changesForSection(member, value, state, made) {
  const [name, number = '1'] = member.split('_');
  const index = Number(number) - 1;
  const section = sectionsOf(state)[index];
  /** @param {State} changes */
  const inSection = (changes) => Object.fromEntries(Object.entries({ ...changes, [name]: value })
    .map(([each, text]) => [memberOf(each, index), text]));
  if (name === 'preset') return inSection({ kind: '', smallest: '', largest: '' });
  const range = [['smallest', 'largest'], ['youngest', 'oldest']].find((it) => it.includes(name));
  if (!range) return { [member]: value };

  const other = range[1 - range.indexOf(name)];
  if (!value) return inSection({ [other]: '' });
  const { values, sides } = recipeFor(section, made);
  const isAge = range[0] === 'youngest';
  if (!isAge && !/^[1-9]\d*$/.test(value)) {
    const detail = `${labelOf(sides[0])} must be a whole number from 1.`;
    throw new Problem({ detail, parameter: member });
  }
  const usual = isAge ? values.age : values[sides[0]] || values[sides[1]];
  const rank = (/** @type {string} */ text) => (isAge ? AGES.indexOf(text) : Number(text));
  const passes = name === range[0] ? rank(value) > rank(usual) : rank(value) < rank(usual);
  return inSection({ [other]: section[other] || (passes ? value : usual) });
}

/**
 * The controls of the section that a problem is about, if it is about one, the likeliest first.
 * @param {Message} problem
 */
export function sectionControlsOf({ section, parameter = '' }) {
  if (!section || parameter.endsWith('_art')) return [];
  const names = { count: ['count'], title: ['heading'] }[parameter] ?? ['smallest', 'oldest'];
  return names.map((name) => memberOf(name, section - 1));
}
