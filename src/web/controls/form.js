/**
 * A form whose controls are named after members of the address: using a control changes its member.
 * The markup can say more. data-live commits every keystroke, data-manual leaves a control to other
 * code, data-off is an unticked box's value, and data-when names a condition for showing a part.
 */

import { navigate } from '../state/address.js';
import { Problem } from '../state/api.js';
import { titleOf } from '../wording/words.js';
import { element, find } from './dom.js';
import { problemBox } from './problem-box.js';

/** @import {State} from '../types.js' */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * Adds an option for a value that the list lacks. A link may hold one, such as difficulty=75.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function ensureOption(select, value) {
  select.querySelector('.linked')?.remove();
  if ([...select.options].some((option) => option.value === value)) return;
  select.append(element('option', { class: 'linked', value }, value));
}

export class Form {
  /**
   * @param {string} id
   * @param {(name: string, value: string) => State} [changesFor] All that a control changes. It
   *   may refuse the value, by throwing a Problem.
   */
  constructor(id, changesFor = (name, value) => ({ [name]: value })) {
    this.root = find(`#${id}`, HTMLFormElement);
    this.root.addEventListener('submit', (event) => event.preventDefault());
    /** @param {Event} event */
    const commit = (event) => {
      const control = /** @type {HTMLInputElement} */ (event.target);
      const { name, type, dataset } = control;
      const live = 'live' in dataset;
      if (!name || 'manual' in dataset || event.type !== (live ? 'input' : 'change')) return;
      const value = type === 'checkbox' && !control.checked ? dataset.off ?? '' : control.value;
      const group = live || type === 'range' ? name : undefined;
      try {
        navigate(changesFor(name, value), group);
      } catch (error) {
        this.showProblem(error);
      }
    };
    this.root.addEventListener('input', () => this.#showPercents());
    this.root.addEventListener('input', commit);
    this.root.addEventListener('change', commit);
  }

  /** @param {string} name */
  controls(name) {
    const found = this.root.querySelectorAll(`[name="${CSS.escape(name)}"]`);
    return /** @type {Control[]} */ ([...found]);
  }

  /**
   * @param {string} name
   * @param {{name: string}[]} entries
   */
  addOptions(name, entries) {
    const options = entries.map((entry) => new Option(titleOf(entry.name), entry.name));
    this.controls(name)[0].append(...options);
  }

  /**
   * @param {string} name
   * @param {{name: string, description?: string}[]} entries
   * @param {string} [group] The box for them, if this control has several.
   */
  addRadios(name, entries, group = name) {
    find(`[data-choices="${group}"]`, HTMLElement, this.root).append(...entries.map((entry) =>
      element('label', { title: entry.description ?? '', 'data-value': entry.name },
        element('input', { type: 'radio', name, value: entry.name }), titleOf(entry.name))));
  }

  /** @param {State} values */
  fill(values) {
    for (const [name, value] of Object.entries(values)) {
      for (const control of this.controls(name)) {
        if (control instanceof HTMLInputElement && ['radio', 'checkbox'].includes(control.type)) {
          control.checked = control.value === value;
        } else if (control.value !== value) {
          if (control instanceof HTMLSelectElement) ensureOption(control, value);
          control.value = value;
        }
      }
    }
    this.#showPercents();
  }

  /**
   * Shows or hides the parts that are marked data-when.
   * @param {Record<string, boolean>} conditions
   */
  reveal(conditions) {
    for (const [name, holds] of Object.entries(conditions)) {
      for (const part of this.root.querySelectorAll(`[data-when="${name}"]`)) {
        part.toggleAttribute('hidden', !holds);
      }
    }
  }

  /**
   * @param {string} name A select, or a group of radio buttons.
   * @param {(value: string) => boolean} works
   */
  allow(name, works) {
    const controls = this.controls(name);
    const choices = controls[0] instanceof HTMLSelectElement ? controls[0].options : controls;
    for (const choice of choices) choice.disabled = !works(choice.value);
  }

  /**
   * Puts a problem beside the first of the named controls that is on show, or else at the top.
   * @param {unknown} error
   * @param {(problem: Problem) => (string | undefined)[]} [namesFor]
   * @param {() => void} [again] As for problemBox.
   */
  showProblem(error, namesFor = ({ facts }) => [facts.parameter], again = undefined) {
    if (!(error instanceof Problem)) throw error;
    this.clearProblem();
    const message = problemBox(error, again);
    message.id = `${this.root.id}-problem`;
    const control = namesFor(error).flatMap((name) => (name ? this.controls(name) : []))
      .find((candidate) => !candidate.closest('[hidden]'));
    if (control) {
      control.setAttribute('aria-invalid', 'true');
      control.setAttribute('aria-describedby', message.id);
      for (const fold of this.root.querySelectorAll('details')) {
        if (fold.contains(control)) fold.open = true;
      }
      (control.closest('.row') ?? control.closest('.field'))?.append(message);
    } else {
      (this.root.querySelector('.controls') ?? this.root).prepend(message);
    }
    message.scrollIntoView({ block: 'nearest' });
  }

  clearProblem() {
    this.root.querySelector('.problem')?.remove();
    for (const control of this.root.querySelectorAll('[aria-invalid]')) {
      control.removeAttribute('aria-invalid');
      control.removeAttribute('aria-describedby');
    }
  }

  #showPercents() {
    for (const label of this.root.querySelectorAll('[data-percent]')) {
      label.textContent = `${this.controls(label.getAttribute('data-percent') ?? '')[0].value}%`;
    }
  }
}
