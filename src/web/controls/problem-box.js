/** Shows a problem, with the buttons that get past it: its choices, or Retry. */

import { navigate, retry } from '../state/address.js';
import { PREFIX } from '../state/own-maze.js';
import { element, find, smallButton } from './dom.js';

/** @import {Problem} from '../state/api.js' */

/**
 * A button for each of a problem's choices, if the page has a control for every parameter in it.
 * @param {Problem} problem
 * @param {(parameters: URLSearchParams) => string | undefined} [labelFor] In place of its detail.
 */
export function choiceButtons({ facts: { choices = [] }, route }, labelFor = undefined) {
  const prefix = route === 'solve' ? PREFIX : '';
  return choices.flatMap(({ query, detail }) => {
    const parameters = new URLSearchParams(query);
    const changes = [...parameters].map(([name, value]) => [prefix + name, value]);
    if (!changes.every(([name]) => document.getElementsByName(name).length)) return [];
    return smallButton(labelFor?.(parameters) ?? detail, () => {
      navigate(Object.fromEntries(changes));
      // The button has gone with its problem, and the focus would go with it.
      find('#stage canvas', HTMLElement).focus({ preventScroll: true });
    });
  });
}

/**
 * @param {Problem} problem
 * @param {() => void} [again] What Retry does, if the request is not the one that the address
 *   names. Choices change the address, so they are then left out.
 */
export function problemBox(problem, again) {
  const box = element('div', { class: 'problem', role: 'alert' },
    element('p', {}, problem.message));
  const buttons = again ? [] : choiceButtons(problem);
  if (buttons.length) box.append(element('div', { class: 'choice-buttons' }, ...buttons));
  if (!problem.isRefusal) box.append(smallButton('Retry', again ?? retry));
  return box;
}
