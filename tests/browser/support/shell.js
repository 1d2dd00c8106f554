/** Runs the commands that the page offers to copy. */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Runs a command in a folder that is empty, but for any file that is given to it. Gives the named
 * file that it leaves there, or its output.
 */
export function outputOf(command, name, given) {
  const cwd = mkdtempSync(join(tmpdir(), 'mazed-'));
  try {
    if (given) writeFileSync(join(cwd, given.name), given.bytes);
    const printed = execFileSync('sh', ['-c', command],
      { cwd, stdio: 'pipe', env: { ...process.env, no_proxy: '127.0.0.1' } });
    return name ? readFileSync(join(cwd, name)) : printed;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
