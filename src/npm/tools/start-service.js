/** Starts a mazed service on a free port of this machine. */

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/**
 * @param {string} program
 * @returns {Promise<{url: string, stop: () => void}>} The URL ends with a slash.
 */
export function startService(program) {
  // The caller's MAZED_ settings are not meant for this one.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith('MAZED_')));
  const child = spawn(program, ['--host', '127.0.0.1', '--port', '0', '--log', 'off'],
    { stdio: ['ignore', 'ignore', 'pipe'], env });
  const stop = () => void child.kill();
  process.once('exit', stop);
  return new Promise((resolve, reject) => {
    createInterface({ input: child.stderr }).once('line', (line) => {
      const [url] = line.match(/http:\S+\//) ?? [];
      if (url) resolve({ url, stop });
      else reject(new Error(line));
    });
    child.once('error', reject);
    child.once('close', (status) => reject(new Error(`${program} ended with ${status}`)));
  });
}
