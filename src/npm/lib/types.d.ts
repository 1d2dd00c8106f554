import type { Generated, Solved } from './results.js';
import type {
  MazeParameters, Problem, SolveOptions, Verdict, VerifyOptions,
} from './schemas.js';

export type { FlatPoint, Generated, LevelPoint, Results, Solved } from './results.js';
export type {
  GraphMaze, LevelMaze, Line, Notice, PassageMaze, PixelMaze, Point, Problem, Solution,
  SolveOptions, Stats, TiledMap, TileMaze, Trace, Vector, Verdict, VerifyOptions,
} from './schemas.js';

/** The contents of a file. A `Blob`, a `File` and a `Response` all have `arrayBuffer`. */
export type Bytes = ArrayBuffer | ArrayBufferView | { arrayBuffer(): Promise<ArrayBuffer> };

export interface MazeOptions extends MazeParameters {
  /** A silhouette to fill: text or its rows, or a picture for a service. Blank is outside. */
  mask?: string | readonly string[] | Bytes | undefined;
}

/** Any document that `maze` gives with its grid and its solution. */
export type Maze = Generated<Pick<MazeOptions, 'encoding' | 'levels' | 'solver'>>;

type AnyPoint =
  | readonly (number | undefined)[] | { x: number; y: number } | { row: number; col: number };

/** A maze, and one of `path`, `route` and `reply`. Without `maze`, the options name a seeded one. */
export interface Proposal {
  /** A document, any other JSON that `solve` takes, or a maze as text. */
  maze?: object | string | undefined;
  /** The points, from the start. */
  path?: readonly AnyPoint[] | undefined;
  /** The moves, such as "EES" or "NE E south". */
  route?: string | readonly string[] | undefined;
  /** All that a language model wrote. Its final answer is graded. */
  reply?: string | undefined;
}

/** A name that is no option is an error, even among others that are. */
type Exactly<O, Options> = O & (O extends string ? unknown : {
  [Name in Exclude<keyof O, keyof Options>]: never;
});

/**
 * Generates a maze, with its solution. The same options and `seed` always give the same one. A
 * document's `query` may stand for the options.
 *
 *     const { grid, start, solution } = await maze({ w: 18, h: 10, seed: 5 });
 *     const svg = await maze({ shape: 'hex', size: 12, format: 'svg' });
 */
export function maze<const O extends MazeOptions | string = {}>(
  options?: Exactly<O, MazeOptions>): Promise<O extends string ? Maze : Generated<O>>;

/** Solves a document, other JSON such as a matrix, or text. Only a service reads pictures. */
export function solve<Body extends object | string, const O extends SolveOptions = {}>(
  body: Body, options?: Exactly<O, SolveOptions>): Promise<Solved<Body, O>>;

/**
 * Judges a path. A wrong one is an answer, and not an error. The options may be a document's
 * `query`.
 */
export function verify<const O extends VerifyOptions | string = {}>(
  proposal: O extends { batch: true } ? string | Bytes : Proposal,
  options?: Exactly<O, VerifyOptions>): Promise<O extends { batch: true } ? string : Verdict>;

export interface Mazed {
  maze: typeof maze;
  solve: typeof solve;
  verify: typeof verify;
}

/** What is passed to `fetch` with each request. */
export interface ConnectOptions {
  headers?: Record<string, string>;
  credentials?: 'include' | 'omit' | 'same-origin';
  signal?: typeof globalThis extends { AbortSignal: { prototype: infer Signal } } ? Signal : never;
}

/** The same three functions, run by the service at `url`. It adds pictures, PNG and PDF. */
export function connect(url: string | { href: string }, options?: ConnectOptions): Mazed;

/** A request that was refused, or that ran out of time or memory. */
export class MazedError extends Error {
  constructor(problem: Problem);
  readonly problem: Problem;
}

export {};
