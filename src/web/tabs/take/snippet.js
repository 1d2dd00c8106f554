/** The HTML that puts this maze in another page. */

import { urlOf } from '../../state/api.js';

/** @import {NeededFile} from '../../controls/code-box.js' */
/** @import {Source} from '../../types.js' */

/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '\n': '&#10;' };

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<\n]/g, (character) => ENTITIES[character]);

/**
 * @param {Source} source
 * @param {string} name For the file of its mask or its maze, if it needs one.
 * @returns {[code: string, file?: NeededFile]}
 */
export function snippetOf(source, name) {
  const { route, query = {}, body } = source.call();
  const attributes = { ...query };
  const made = source.origin?.call({ solution: 'false' });
  const url = made && !made.body ? urlOf(made) : undefined;
  if (body) attributes[route === 'solve' ? 'src' : 'mask'] = url ?? encodeURIComponent(name);
  if (attributes.shape === 'square') delete attributes.shape;
  if (attributes.age && attributes.algorithm === 'puzzle') delete attributes.algorithm;
  const written = Object.entries(attributes).filter(([, value]) => value)
    .map(([attribute, value]) => ` ${attribute}="${escaped(value)}"`).join('');
  const code = `<script type="module" src="${escaped(urlOf({ route: 'embed.js' }))}"></script>\n`
    + `<mazed-maze${written}></mazed-maze>`;
  return [code, body && !url ? { name, content: body } : undefined];
}
