/** Shows the curl command that matches a call. */

import { urlOf } from '../state/api.js';
import { safeName } from '../state/file-names.js';
import { CodeBox } from './code-box.js';

/** @import {Call} from '../types.js' */

const LONGEST_INLINE_BODY = 8192;

/** @type {Record<string, string>} As printf reads them. */
const ESCAPES = { '\\': '\\\\', '\t': '\\t', '\r': '\\r' };

/** @param {string} word */
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {string} text A terminal would act on a pasted control character, quoted or not. */
const canBePasted = (text) => !/[\p{Cc}\uFFFD]/u.test(text.replaceAll('\n', ''));

export class CurlBox extends CodeBox {
  /** @param {HTMLElement} box */
  constructor(box, label = 'The same, with curl') {
    super(box, label, 'curl command');
  }

  /**
   * @param {Call} call
   * @param {{input?: string, output?: string}} files The name of the body's file, which is used if
   *   a command line cannot hold the body; and where the reply goes.
   */
  show(call, { input = '', output }) {
    const { body } = call;
    const command = `curl ${quoted(urlOf(call))}${output ? ` -o ${output}` : ''}`;
    if (body === undefined) return this.showCode(command);
    if (body.length <= LONGEST_INLINE_BODY) {
      const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
      if (canBePasted(text)) return this.showCode(`${command} --data-raw ${quoted(text)}`);
      const escaped = text.replace(/[\\\t\r]/g, (character) => ESCAPES[character]);
      if (canBePasted(escaped)) {
        return this.showCode(`printf %b ${quoted(escaped)} | ${command} --data-binary @-`);
      }
    }
    // To curl, a lone hyphen is the standard input.
    const name = canBePasted(input) && input !== '-' ? input : safeName(input);
    return this.showCode(`${command} --data-binary ${quoted(`@${name}`)}`, { name, content: body });
  }
}
