/** Breaks a long name into rows, so that its passages stay wide on a sheet. */

const LONGEST_ROW = 8;

/** @param {string} word It is cut into the fewest pieces that fit, of about one length. */
function piecesOf(word) {
  const letters = [...word];
  const count = Math.ceil(letters.length / LONGEST_ROW);
  const edge = (/** @type {number} */ index) => Math.floor(index * letters.length / count);
  return Array.from({ length: count },
    (_, index) => letters.slice(edge(index), edge(index + 1)).join(''));
}

/**
 * Breaks at a space or after a hyphen where it can.
 * @param {string} name
 */
export function rowsOf(name) {
  /** @type {string[]} */
  const rows = [];
  for (const word of name.normalize().match(/[^\s-]+-*\s*|-+\s*/g) ?? []) {
    const joined = `${rows.at(-1)}${word}`;
    if (rows.length && joined.trim().length <= LONGEST_ROW) rows[rows.length - 1] = joined;
    else if (word.replace(/[\s-]+$/, '').length <= LONGEST_ROW) rows.push(word);
    else rows.push(...piecesOf(word.trim()).map((piece) => `${piece} `));
  }
  return rows.map((row) => row.trim());
}
