/** The controls for a book's sections. */

import { byId, find, fromTemplate } from '../../controls/dom.js';
import { navigate, readAddress } from '../../state/address.js';
import { AGES } from '../../state/ages.js';
import {
  bookPresetsOf, memberOf, membersFor, MOST_SECTIONS, recipeFor, sectionsOf, SIZED_KINDS,
} from '../../state/book-sections.js';
import { labelOf, titleOf } from '../../wording/words.js';

/** @import {Form} from '../../controls/form.js' */
/** @import {Recipe} from '../../state/recipe.js' */
/** @import {Catalog, State} from '../../types.js' */

/** New sections take these in turn, so that a book has some variety from the start. */
const VARIETY = ['shapes', 'round', 'bridges', 'hidden', 'classic'];

/**
 * @param {number} index
 * @param {Catalog} catalog
 */
function sectionControls(index, catalog) {
  const box = find('fieldset', HTMLFieldSetElement, fromTemplate('section-parts'));
  find('legend', HTMLElement, box).textContent = `Section ${index + 1}`;
  find('[name="preset"]', HTMLSelectElement, box)
    .append(...bookPresetsOf(catalog).map(({ name, title }) => new Option(title, name)));
  for (const select of box.querySelectorAll('[data-range="ages"] select')) {
    select.append(...AGES.map((age) => new Option(titleOf(age), age)));
  }
  for (const control of box.querySelectorAll('[name]')) {
    control.setAttribute('name', memberOf(control.getAttribute('name') ?? '', index));
  }
  const remove = find('button', HTMLElement, box);
  remove.setAttribute('aria-label', `Remove section ${index + 1}`);
  remove.addEventListener('click', () => {
    navigate(membersFor(sectionsOf(readAddress()).filter((_, other) => other !== index)));
    byId('add-section').hidden = false;
    byId('add-section').focus();
  });
  return box;
}

/**
 * Controls that stay are kept, and with them the focus.
 * @param {number} count
 * @param {Catalog} catalog
 */
function makeRoomFor(count, catalog) {
  const list = byId('sections');
  while (list.children.length > count) list.lastElementChild?.remove();
  while (list.children.length < count) list.append(sectionControls(list.children.length, catalog));
}

/**
 * @param {Form} form
 * @param {Catalog} catalog
 */
export function listenToSections(form, catalog) {
  byId('add-section').addEventListener('click', () => {
    const sections = sectionsOf(readAddress());
    const preset = VARIETY[(VARIETY.indexOf(sections.at(-1)?.preset ?? '') + 1) % VARIETY.length];
    navigate(membersFor([...sections, { preset }]));
    // The tab adds these controls only after an await, by when typing may have begun.
    makeRoomFor(sections.length + 1, catalog);
    form.controls(memberOf('heading', sections.length))[0].focus();
  });
}

/**
 * @param {Form} form
 * @param {State} state
 * @param {Recipe} made
 */
export function showSections(form, state, made) {
  const sections = sectionsOf(state);
  makeRoomFor(sections.length, made.catalog);
  form.reveal({ removable: sections.length > 1, extendable: sections.length < MOST_SECTIONS });
  const shown = sections.map((section, index) => {
    const { sides, values, isSized } = recipeFor(section, made);
    const side = sides.find((name) => values[name]) ?? sides[0];
    const box = byId('sections').children[index];
    find('[data-range="sizes"]', HTMLElement, box).hidden = !isSized;
    find('[data-range="ages"]', HTMLElement, box).hidden = isSized;
    find('[data-side]', HTMLElement, box).textContent = labelOf(side);
    for (const name of ['smallest', 'largest']) {
      form.controls(memberOf(name, index))[0].setAttribute('placeholder', values[side]);
    }
    const { preset, kind, youngest, oldest } = section;
    // A link may hold a size of 0, which stands for 1.
    const [smallest, largest] = [section.smallest, section.largest]
      .map((size) => size && String(Math.max(1, Math.round(Number(size)))));
    return {
      ...section, smallest, largest,
      youngest: youngest || values.age, oldest: oldest || values.age,
      preset: preset || (SIZED_KINDS.has(kind) ? `${titleOf(kind)}, by size` : ''),
    };
  });
  form.fill(membersFor(shown));
}
