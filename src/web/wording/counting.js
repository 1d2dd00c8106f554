/** Numbers and lists, as they stand in a sentence. */

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat('en-GB').format(words);

/** @param {number} number */
export const figure = (number) => number.toLocaleString('en');

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
