/** Reads the values that a PDF's objects and its pages' instructions are both written in. */

/** A bare word: an instruction, or a keyword such as `obj`. */
export class Word {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

export class Reference {
  /** @param {number} number */
  constructor(number) {
    this.number = number;
  }
}

const TOKEN = /(?:\s|%.*)*(<<|>>|[[\]()]|<[\da-f\s]*>|\/?[^\s()<>[\]/%]+)/iy;
const STRING_PIECE = /\\([0-7]{1,3})|\\([^])|[^]/y;
/** @type {Record<string, string | undefined>} */
const ESCAPES = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', '\n': '' };

/** Names come as text without their slash, and strings as one character for each byte. */
export class PdfReader {
  /** @param {string} text One character for each byte. */
  constructor(text, at = 0) {
    this.text = text;
    this.at = at;
  }

  /** @returns {any} The next value, or undefined at the end. */
  next() {
    const token = this.#match(TOKEN)?.[1];
    if (token === undefined) return undefined;
    if (token === '[') return this.#listUntil(']');
    if (token === '(') return this.#restOfString();
    if (token === '<<') {
      const items = this.#listUntil('>>');
      return Object.fromEntries(items.flatMap((key, at) => (at % 2 ? [] : [[key, items[at + 1]]])));
    }
    if (token[0] === '/') return token.slice(1);
    if (token[0] === '<') {
      const bytes = token.match(/[\da-f]{2}/gi) ?? [];
      return bytes.map((byte) => String.fromCharCode(parseInt(byte, 16))).join('');
    }
    return Number.isNaN(Number(token)) ? new Word(token) : Number(token);
  }

  /** @param {RegExp} pattern */
  #match(pattern) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** @param {string} closer */
  #listUntil(closer) {
    /** @type {any[]} */
    const items = [];
    for (let item = this.next(); item !== undefined; item = this.next()) {
      const word = item instanceof Word && item.text;
      if (word === closer) break;
      items.push(word === 'R' ? new Reference(items.splice(-2)[0]) : item);
    }
    return items;
  }

  #restOfString() {
    let string = '';
    let depth = 1;
    for (let piece = this.#match(STRING_PIECE); piece; piece = this.#match(STRING_PIECE)) {
      const [whole, octal, escaped] = piece;
      depth += Number(whole === '(') - Number(whole === ')');
      if (!depth) break;
      if (octal) string += String.fromCharCode(parseInt(octal, 8));
      else string += escaped ? ESCAPES[escaped] ?? escaped : whole;
    }
    return string;
  }
}
