/** Turns a book's sections and options into the plan that /mazes takes. */

import { figure } from '../wording/counting.js';
import { Problem } from './api.js';
import { memberOf, recipeFor, sectionsOf } from './book-sections.js';
import { stated, withoutPoints } from './members.js';
import { binaryText, pictureTypeOf } from './packing.js';
import { Recipe } from './recipe.js';

/** @import {Catalog, State} from '../types.js' */

/**
 * @param {State} section
 * @param {Recipe} recipe One that leaves its size to its age.
 * @returns {State} A range for each parameter that the age decides.
 */
function agesFor({ youngest, oldest }, { values, catalog }) {
  const [first, last] = [youngest, oldest]
    .map((age) => new Recipe({ ...values, age: age || values.age }, catalog).parameters);
  const ranges = Object.keys(first).map((name) =>
    [name, first[name] === last[name] ? first[name] : `${first[name]}..${last[name]}`]);
  return { ...Object.fromEntries(ranges), ...((youngest || oldest) && withoutPoints(values)) };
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
  const given = sides.filter((side) => values[side]);
  const usual = Number(values[given[0]]);
  const ranges = given.map((side) => [side, [smallest, largest]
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

/** The options of a book that go in its plan, and not in the query. */
export const PLANNED = [
  'title', 'subtitle', 'author', 'blurb', 'copyright', 'instructions', 'fill',
];

/**
 * @param {State} state
 * @param {Recipe} made
 * @param {State} options
 * @returns {string} The body for /mazes.
 */
export function planOf(state, made, options) {
  const { title, subtitle, author, blurb, copyright, instructions, fill } = options;
  const sections = sectionsOf(state);
  checkCounts(sections, made.catalog);
  const front = [{ text: copyright }, { title: 'How to Play', text: instructions }]
    .filter(({ text }) => text?.trim());
  return JSON.stringify({
    ...stated({ title, subtitle, author, blurb, seed: state.seed }),
    ...(front.length && { front }),
    sections: sections.map((section) => {
      const recipe = recipeFor(section, made);
      // Only a plain rectangle has a height to spare.
      const fills = fill && recipe.sides.length === 2 && !recipe.kinds.includes('levels');
      return stated({
        title: section.heading, count: section.count, ...recipe.parameters,
        ...(recipe.isSized ? sizesFor : agesFor)(section, recipe),
        ...(fills && { fill, h: '', ...withoutPoints(recipe.values) }),
        seed: '', mask: maskOf(recipe),
      });
    }),
  });
}
