/**
 * Starts Debian's Firefox and WebKitGTK, which Playwright cannot drive, and sends them WebDriver
 * commands. Debian 12 has no geckodriver, so Firefox gets them through its own Marionette port.
 */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE = 60000;

/** Tries again until it no longer throws. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}

// A signal would skip the `exit` listeners, and does not reach a detached browser by itself.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** Runs a program with a home of its own. The result ends it, and all that it has started. */
function launch(home, program, words) {
  const child = spawn(program, words,
    { detached: true, stdio: 'ignore', env: { ...process.env, HOME: home } });
  const ended = once(child, 'exit');
  const end = () => child.exitCode === null && process.kill(-child.pid);
  process.once('exit', end);
  return async () => {
    process.off('exit', end);
    end();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

/** Each message is its length, a colon, and JSON. A reply is [1, id, error, result]. */
async function openMarionette(port) {
  const socket = connect(port, '127.0.0.1');
  const waiting = new Map();
  let pending = Buffer.alloc(0);
  socket.on('data', (bytes) => {
    pending = Buffer.concat([pending, bytes]);
    for (let colon = pending.indexOf(':'); colon > 0; colon = pending.indexOf(':')) {
      const end = colon + 1 + Number(pending.subarray(0, colon));
      if (pending.length < end) return;
      const { 1: id, 2: error, 3: result } = JSON.parse(pending.subarray(colon + 1, end));
      pending = pending.subarray(end);
      waiting.get(id)?.(error, result);
    }
  });
  await once(socket, 'data');
  socket.on('error', (error) => waiting.forEach((settle) => settle(error)));
  return (command, parameters) => new Promise((resolve, reject) => {
    const id = waiting.size + 1;
    waiting.set(id,
      (error, result) => (error ? reject(new Error(error.message)) : resolve(result?.value)));
    const message = JSON.stringify([0, id, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
  });
}

export async function startFirefox() {
  const home = mkdtempSync(join(tmpdir(), 'mazed-firefox-'));
  writeFileSync(join(home, 'user.js'), 'user_pref("marionette.port", 0);\n');
  const stop = launch(home, 'firefox-esr', ['--headless', '--marionette', '--profile', home]);
  const send = await eventually(() =>
    openMarionette(Number(readFileSync(join(home, 'MarionetteActivePort'), 'utf8'))));
  await send('NewSession', {});
  return { send, stop };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const ROUTES = { Navigate: 'url', ExecuteScript: 'execute/sync', PerformActions: 'actions' };

export async function startWebKit() {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1280x900x24'];
  const stop = launch(mkdtempSync(join(tmpdir(), 'mazed-webkit-')), 'xvfb-run',
    [...screen, 'WebKitWebDriver', `--port=${port}`]);
  async function post(path, parameters) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`,
      { method: 'POST', body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  }
  const { sessionId } = await eventually(() => post('session', { capabilities: {} }));
  const send = (command, parameters) => post(`session/${sessionId}/${ROUTES[command]}`, parameters);
  return { send, stop };
}
