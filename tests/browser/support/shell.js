/** Runs the commands that the page offers to copy. */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a command in an empty folder. Gives the named file that it leaves there, or its output. */
export function outputOf(command, name) {
  const cwd = mkdtempSync(join(tmpdir(), 'mazed-'));
  try {
    const printed = execFileSync('sh', ['-c', command],
      { cwd, stdio: 'pipe', env: { ...process.env, no_proxy: '127.0.0.1' } });
    return name ? readFileSync(join(cwd, name)) : printed;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
