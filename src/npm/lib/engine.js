/**
 * Runs the engine here, as WebAssembly.
 *
 * The module is a string in wasm.js, gzipped and in base64. So every bundler, worker and runtime
 * loads it as it loads any script, and a bundle that does not call it can leave it out.
 *
 * It is compiled once, at the first call. One instance then runs each call from end to end, and
 * frees all that it took. Two things make us drop the instance, so that the next call gets a new
 * one: a trap, after which its memory cannot be trusted, and a large maze, since WebAssembly never
 * gives memory back.
 */

import packed from './wasm.js';

/** @import {Reply, Transport} from './calls.js' */

/**
 * @typedef {object} Exports See wasm/exports.c and mazed.h. A result is an address.
 * @property {() => void} _initialize
 * @property {(headSize: number, hasBody: boolean, bodySize: number) => number} run
 * @property {(result: number) => number} mazed_status
 * @property {(result: number) => number} mazed_media_type
 * @property {(result: number) => number} mazed_data
 * @property {(result: number) => number} mazed_size
 * @property {(result: number) => void} mazed_free
 */

/**
 * @typedef {object} Instance
 * @property {(head: Uint8Array, body: Uint8Array | undefined) => Reply} run
 * @property {WebAssembly.Memory} memory
 */

/** Of 64 KiB each, as package.mk has linked the module. */
const PAGES = { initial: 11, maximum: 16384 };
const MOST_BYTES_KEPT = 64 * 1024 * 1024;
const LARGEST_SIZE = 0xFFFFFFFF;

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {Promise<Instance> | undefined} */
let current;

/** WASI's EBADF. */
const noFile = () => 8;

async function compile() {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  // A Response could gather these, but in Node it would first load and start the HTTP client.
  /** @type {BlobPart[]} */
  const chunks = [];
  await new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))
    .pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  return WebAssembly.compile(await new Blob(chunks).arrayBuffer());
}

/** @returns {Promise<Instance>} */
async function instantiate() {
  compiled ??= await compile();
  /** @type {(Uint8Array | undefined)[]} */
  let parts = [];
  const memory = new WebAssembly.Memory(PAGES);
  // Memory that grows has a new buffer, so no view of it may be kept.
  const heap = () => new Uint8Array(memory.buffer);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  /** @type {(at: number, size?: number) => string} */
  const textAt = (at, size = heap().indexOf(0, at) - at) =>
    decoder.decode(heap().subarray(at, at + size));

  const host = {
    copyHead: (/** @type {number} */ to) => heap().set(parts[0] ?? [], to),
    copyBody: (/** @type {number} */ to) => heap().set(parts[1] ?? [], to),
    now: () => performance.now(),
    number: (/** @type {number} */ at) => Number(textAt(at)),
    remainder: (/** @type {number} */ x, /** @type {number} */ y) => x % y,
  };
  const instance = await WebAssembly.instantiate(compiled, {
    host,
    Math: /** @type {{}} */ (Math),
    env: { memory },
    // wasi-libc's snprintf brings in the standard error stream, which the engine never uses.
    wasi_snapshot_preview1: { fd_close: noFile, fd_seek: noFile, fd_write: noFile },
  });
  const wasm = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  wasm._initialize();

  return {
    memory,
    run(head, body) {
      parts = [head, body];
      const bodySize = Math.min(body?.length ?? 0, LARGEST_SIZE);
      const result = wasm.run(head.length, Boolean(body), bodySize);
      parts = [];
      const reply = {
        status: wasm.mazed_status(result),
        type: textAt(wasm.mazed_media_type(result)),
        content: textAt(wasm.mazed_data(result), wasm.mazed_size(result)),
      };
      wasm.mazed_free(result);
      return reply;
    },
  };
}

/** @type {Transport} */
export async function runHere(command, query, body) {
  const encoder = new TextEncoder();
  const head = encoder.encode(`${command}\0${query}\0`);
  const bytes = typeof body === 'string' ? encoder.encode(body) : body;
  for (;;) {
    const awaited = current ??= instantiate();
    try {
      const instance = await awaited;
      // A call that was ahead of this one may have dropped it.
      if (awaited !== current) continue;
      const reply = instance.run(head, bytes);
      if (instance.memory.buffer.byteLength > MOST_BYTES_KEPT) current = undefined;
      return reply;
    } catch (error) {
      if (awaited === current) current = undefined;
      throw error;
    }
  }
}
