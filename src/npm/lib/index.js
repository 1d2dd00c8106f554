/** The package's functions. types.d.ts has their types and their contract. */

import { call, generate } from './calls.js';
import { runHere } from './engine.js';
import { serviceAt } from './service.js';

/** @import {Mazed} from './types.js' */

export { MazedError } from './calls.js';

/** @type {Mazed['maze']} */
export const maze = (options) => generate(runHere, options);

/** @type {Mazed['solve']} */
export const solve = (body, options) => call(runHere, 'solve', options, body);

/** @type {Mazed['verify']} */
export const verify = (proposal, options) => call(runHere, 'verify', options, proposal);

/** @type {typeof import('./types.js').connect} */
export function connect(url, init) {
  const service = serviceAt(url, init);
  return {
    maze: (options) => generate(service, options),
    solve: (body, options) => call(service, 'solve', options, body),
    verify: (proposal, options) => call(service, 'verify', options, proposal),
  };
}
