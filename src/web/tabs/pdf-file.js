/**
 * Finds the pages in one of the service's PDFs. A phone's browser cannot show a PDF within a page,
 * and a preview that is drawn from the file itself cannot disagree with it.
 */

import { binaryText } from '../state/packing.js';
import { PdfReader, Reference } from './pdf-syntax.js';

/**
 * @typedef {object} Font
 * @property {number} bytes To a glyph's code.
 * @property {Map<number, string>} characters By code.
 * @property {(code: number) => number} widthOf In thousandths of the type's size.
 */

/**
 * @typedef {object} Page
 * @property {number} width
 * @property {number} height
 * @property {string} instructions
 * @property {Record<string, Font>} fonts
 */

/** @param {string} hex In UTF-16. */
const charactersOf = (hex) =>
  String.fromCharCode(...(hex.match(/.{4}/g) ?? []).map((unit) => parseInt(unit, 16)));

export class PdfFile {
  /** @type {Map<number, {value: any, stream?: Blob}>} */
  #objects = new Map();
  /** @type {Reference[]} */
  #pages = [];

  /** @param {Blob} blob */
  static async open(blob) {
    const file = new PdfFile();
    file.#scan(binaryText(new Uint8Array(await blob.arrayBuffer())), blob);
    // Newer versions of cairo pack most objects into streams.
    for (const [number, { value }] of [...file.#objects]) {
      if (value?.Type === 'ObjStm') await file.#unpack(new Reference(number));
    }
    const catalog = [...file.#objects.values()].find(({ value }) => value?.Type === 'Catalog');
    file.#pages = file.#get(catalog?.value.Pages).Kids;
    return file;
  }

  get pageCount() {
    return this.#pages.length;
  }

  /**
   * @param {number} index
   * @returns {Promise<Page>}
   */
  async page(index) {
    const { MediaBox: [, , width, height], Contents, Resources } = this.#get(this.#pages[index]);
    const streams = await Promise.all([Contents].flat().map((piece) => this.#read(piece)));
    const fonts = await Promise.all(Object.entries(this.#get(Resources).Font ?? {})
      .map(async ([name, font]) => [name, await this.#font(this.#get(font))]));
    return { width, height, instructions: streams.join('\n'), fonts: Object.fromEntries(fonts) };
  }

  /**
   * Reads the objects in order, so that an update at the end of the file overrules the original.
   * @param {string} text
   * @param {Blob} blob
   */
  #scan(text, blob) {
    const heading = /^(\d+) 0 obj/gm;
    for (let match = heading.exec(text); match; match = heading.exec(text)) {
      const reader = new PdfReader(text, heading.lastIndex);
      const value = reader.next();
      let stream;
      if (reader.next()?.text === 'stream') {
        heading.lastIndex = text.indexOf('\nendstream', reader.at);
        stream = blob.slice(reader.at + 1, heading.lastIndex);
      }
      this.#objects.set(Number(match[1]), { value, stream });
    }
  }

  /** @param {Reference} container */
  async #unpack(container) {
    const { N: count, First: first } = this.#get(container);
    const text = await this.#read(container);
    const index = new PdfReader(text);
    for (let entry = 0; entry < count; entry++) {
      const [number, offset] = [index.next(), index.next()];
      this.#objects.set(number, { value: new PdfReader(text, first + offset).next() });
    }
  }

  /** @param {any} value */
  #get(value) {
    return value instanceof Reference ? this.#objects.get(value.number)?.value : value;
  }

  /** @param {Reference} reference To a compressed stream. */
  async #read({ number }) {
    const stream = this.#objects.get(number)?.stream?.stream()
      .pipeThrough(new DecompressionStream('deflate'));
    return binaryText(new Uint8Array(await new Response(stream).arrayBuffer()));
  }

  /**
   * @param {any} font
   * @returns {Promise<Font>}
   */
  async #font({ ToUnicode, DescendantFonts, FirstChar, Widths }) {
    const [, table = ''] = (await this.#read(ToUnicode)).split('endcodespacerange');
    const characters = new Map([...table.matchAll(/<(\w+)> <(\w+)>/g)]
      .map(([, code, hex]) => [parseInt(code, 16), charactersOf(hex)]));
    const [first, widths] = DescendantFonts ? this.#get(DescendantFonts[0]).W : [FirstChar, Widths];
    return { bytes: DescendantFonts ? 2 : 1, characters, widthOf: (code) => widths[code - first] };
  }
}
