/** Decides, from the address, the sections of a puzzle book. */

import { figure } from '../wording/counting.js';
import { Problem } from './api.js';
import { binaryText, pictureTypeOf } from './packing.js';
import { PRESETS, stateOf } from './presets.js';
import { Recipe, withoutPoints } from './recipe.js';

/** @import {Catalog, Message, State} from '../types.js' */

export const MOST_SECTIONS = 12;

/** @type {State} A section's controls. With no kind, its mazes are like the one in Make. */
const SECTION = { heading: '', count: '12', kind: '', smallest: '', largest: '' };

/** A book has no control for a name, and cannot hold the endless maze. */
export const BOOK_PRESETS = PRESETS.filter(({ name }) => !['name', 'endless'].includes(name));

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
 * @param {State} section
 * @param {Recipe} made
 */
export function recipeFor({ kind }, made) {
  const preset = BOOK_PRESETS.find(({ name }) => name === kind);
  return preset ? new Recipe(stateOf(preset, 'compact'), made.catalog) : made;
}

/**
 * The range of sizes for each side. The controls set the first side, and the other keeps its
 * proportion to that.
 * @param {State} section
 * @param {Recipe} recipe
 * @returns {State}
 */
function sizesFor({ smallest, largest }, { sides, values }) {
  if (!smallest && !largest) return {};
  const usual = Number(values[sides[0]]);
  const ranges = sides.map((side) => [side, [smallest, largest]
    .map((size) => Math.max(1, Math.round(Number(size || usual) * Number(values[side]) / usual)))
    .join('..')]);
  return { ...Object.fromEntries(ranges), ...withoutPoints(values) };
}

/** @param {Recipe} recipe */
function maskOf({ packed, body }) {
  if (!body) return '';
  const type = pictureTypeOf(packed) ?? 'x-portable-anymap';
  const others = new Map([['pdf', 'application/pdf'], ['svg', 'image/svg+xml']]);
  return `data:${others.get(type) ?? `image/${type}`};base64,${btoa(binaryText(body))}`;
}

/**
 * Checked here, because the service would first state its limit for a batch, which is higher.
 * @param {State[]} sections
 * @param {Catalog} catalog
 */
function checkCounts(sections, { limits }) {
  let total = 0;
  sections.forEach(({ count }, index) => {
    total += Number(count);
    if (/^[1-9]\d*$/.test(count) && total <= limits.max_book_count) return;
    throw new Problem({
      detail: `A book holds 1 to ${figure(limits.max_book_count)} puzzles, `
        + 'and fewer if they are large.',
      parameter: memberOf('count', index),
    });
  });
}

/**
 * @param {State} state
 * @param {Recipe} made
 * @param {string} title
 * @returns {string} The body for /mazes.
 */
export function planOf(state, made, title) {
  /** @param {State} members */
  const stated = (members) =>
    Object.fromEntries(Object.entries(members).filter(([, value]) => value));
  const sections = sectionsOf(state);
  checkCounts(sections, made.catalog);
  return JSON.stringify({
    ...stated({ title, seed: state.seed }),
    sections: sections.map((section) => {
      const recipe = recipeFor(section, made);
      return stated({
        title: section.heading, count: section.count, ...recipe.parameters, seed: '',
        ...sizesFor(section, recipe), mask: maskOf(recipe),
      });
    }),
  });
}

/**
 * The control of the section that a problem is about, if it is about one.
 * @param {Message} problem
 */
export function sectionControlsOf({ section, parameter = '' }) {
  const name = { count: 'count', title: 'heading' }[parameter] ?? 'smallest';
  return section ? [memberOf(name, section - 1)] : [];
}
