/** The controls for a book's sections. */

import { navigate, readAddress } from '../../state/address.js';
import {
  BOOK_PRESETS, memberOf, membersFor, MOST_SECTIONS, recipeFor, sectionsOf,
} from '../../state/book-plan.js';
import { byId, find, fromTemplate } from '../../controls/dom.js';
import { labelOf } from '../../wording/words.js';

/** @import {Form} from '../../controls/form.js' */
/** @import {Recipe} from '../../state/recipe.js' */
/** @import {State} from '../../types.js' */

/** @param {(sections: State[]) => State[]} change */
const changeSections = (change) => navigate(membersFor(change(sectionsOf(readAddress()))));

/** @param {number} index */
function sectionControls(index) {
  const box = find('fieldset', HTMLFieldSetElement, fromTemplate('section-parts'));
  find('legend', HTMLElement, box).textContent = `Section ${index + 1}`;
  find('select', HTMLSelectElement, box)
    .append(...BOOK_PRESETS.map(({ name, title }) => new Option(title, name)));
  for (const control of box.querySelectorAll('[name]')) {
    control.setAttribute('name', memberOf(control.getAttribute('name') ?? '', index));
  }
  const remove = find('button', HTMLElement, box);
  remove.setAttribute('aria-label', `Remove section ${index + 1}`);
  remove.addEventListener('click', () => {
    changeSections((sections) => sections.filter((_, other) => other !== index));
    byId('add-section').focus();
  });
  return box;
}

/** @param {Form} form */
export function listenToSections(form) {
  byId('add-section').addEventListener('click', () => {
    changeSections((sections) => {
      // The next kind along, so that a book of several sections has some variety from the start.
      const last = BOOK_PRESETS.findIndex(({ name }) => name === sections.at(-1)?.kind);
      const next = BOOK_PRESETS[(last + 1) % BOOK_PRESETS.length].name;
      return [...sections, { kind: last < 0 ? 'round' : next }];
    });
    form.controls(memberOf('heading', byId('sections').children.length - 1))[0].focus();
  });
}

/**
 * @param {Form} form
 * @param {State} state
 * @param {Recipe} made
 */
export function showSections(form, state, made) {
  const sections = sectionsOf(state);
  const list = byId('sections');
  // Controls that stay are kept, and with them the focus.
  while (list.children.length > sections.length) list.lastElementChild?.remove();
  while (list.children.length < sections.length) list.append(sectionControls(list.children.length));
  form.fill(membersFor(sections));
  form.reveal({ removable: sections.length > 1, extendable: sections.length < MOST_SECTIONS });
  sections.forEach((section, index) => {
    const { sides: [side], values } = recipeFor(section, made);
    find('[data-side]', HTMLElement, list.children[index]).textContent = labelOf(side);
    for (const name of ['smallest', 'largest']) {
      form.controls(memberOf(name, index))[0].setAttribute('placeholder', values[side]);
    }
  });
}
