/** A form whose controls are named after members of the address. */

import { navigate, retry } from '../state/address.js';
import { Problem } from '../state/api.js';
import { titleOf } from '../wording/words.js';
import { element, find, smallButton } from './dom.js';

/** @import {Entry, State} from '../types.js' */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * A link may hold a value that the list lacks, such as difficulty=75.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
function offer(select, value) {
  select.querySelector('.linked')?.remove();
  if ([...select.options].some((option) => option.value === value)) return;
  select.append(element('option', { class: 'linked', value }, value));
}

/**
 * @param {Problem} problem
 * @param {() => void} again
 */
export function problemBox(problem, again) {
  const box = element('div', { class: 'problem', role: 'alert' },
    element('p', {}, problem.message));
  if (!problem.isRefusal) box.append(smallButton('Retry', again));
  return box;
}

export class Form {
  /**
   * @param {string} id
   * @param {(name: string, value: string) => State} [consequences] What else a change changes.
   */
  constructor(id, consequences) {
    this.root = find(`#${id}`, HTMLFormElement);
    this.root.addEventListener('submit', (event) => event.preventDefault());
    /** @param {Event} event */
    const commit = (event) => {
      const control = /** @type {HTMLInputElement} */ (event.target);
      const { name, type, dataset } = control;
      const live = 'live' in dataset;
      if (!name || 'manual' in dataset || event.type !== (live ? 'input' : 'change')) return;
      const value = type === 'checkbox' && !control.checked ? dataset.off ?? '' : control.value;
      const run = live || type === 'range' ? name : undefined;
      navigate({ ...consequences?.(name, value), [name]: value }, run);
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
   * @param {Entry[]} entries
   */
  addChoices(name, entries) {
    find(`[data-choices="${name}"]`, HTMLElement, this.root).append(...entries.map((entry) =>
      element('label', { title: entry.description, 'data-value': entry.name },
        element('input', { type: 'radio', name, value: entry.name }), titleOf(entry.name))));
  }

  /** @param {State} values */
  fill(values) {
    for (const [name, value] of Object.entries(values)) {
      for (const control of this.controls(name)) {
        if (control instanceof HTMLInputElement && ['radio', 'checkbox'].includes(control.type)) {
          control.checked = control.value === value;
        } else if (control.value !== value) {
          if (control instanceof HTMLSelectElement) offer(control, value);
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
   * @param {(problem: Problem) => (string | undefined)[]} [suspects]
   * @param {() => void} [again] What Retry does.
   */
  showProblem(error, suspects = (problem) => [problem.parameter], again = retry) {
    if (!(error instanceof Problem)) throw error;
    this.clearProblem();
    const message = problemBox(error, again);
    message.id = `${this.root.id}-problem`;
    const control = suspects(error).flatMap((name) => (name ? this.controls(name) : []))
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
