/**
 * Works out the type of a result from the type of the options, by the service's own rules. An
 * option whose value is known only at run time gives a union, which `encoding` and `levels` narrow.
 */

import type {
  Extra, GraphMaze, GraphShape, LevelMaze, Members, PassageMaze, PixelMaze, Point, Result, Solution,
  TileAlgorithm, TiledMap, TileMaze,
} from './schemas.js';

export type FlatPoint = [x: number, y: number];
export type LevelPoint = [x: number, y: number, z: number];

/** An option's type, with `undefined` if it may have been left out. */
type Given<O, K> = K extends keyof O ? O[K] : undefined;

/** As `A | B`, but picks for each member of `Value`. */
type If<Value, Test, A, B> = Value extends Test ? A : B;

/** The words that `include` is sure to have, or that it may have. */
type Included<I, Doubtful extends boolean> =
  I extends `${infer First},${infer Rest}` ? First | Included<Rest, Doubtful>
  : I extends readonly [infer First, ...infer Rest] ? First | Included<Rest, Doubtful>
  : I extends readonly (infer Word)[] ? If<Doubtful, true, Word, never>
  : Extract<I, string>;

type GraphExtra = Exclude<Extract<Extra, keyof GraphMaze>, keyof Members>;

/** The encoding that is asked for; or the graph, if `include` implies it; or else `Usual`. */
type EncodingOf<O, I, Usual> = Exclude<Given<O, 'encoding'>, undefined> | (
  undefined extends Given<O, 'encoding'>
    ? [Included<I, false> & GraphExtra] extends [never]
      ? Usual | If<Included<I, true>, GraphExtra, 'graph', never>
      : 'graph'
    : never);

type Encoded<E, P extends Point> =
  E extends 'graph' ? GraphMaze<P>
  : E extends 'tiles' ? TileMaze<FlatPoint>
  : E extends 'pixels' ? PixelMaze<FlatPoint>
  : P extends LevelPoint ? LevelMaze<P> : PassageMaze<P>;

type GridMember = 'grid' | 'cells' | 'links' | 'centers' | 'walls' | 'doorways' | 'bounds';

/** Those that the options make sure of. */
type SureMembers<O, I> =
  | (Given<O, 'grid'> extends true | undefined ? GridMember : never)
  | (Given<O, 'stats'> extends true ? 'stats' : never)
  | (Given<O, 'trace'> extends true ? 'trace' : never)
  | (Given<O, 'units'> extends 'metres' ? 'world' : never)
  | Included<I, false>;

type SolutionOf<O, P extends Point> =
  Given<O, 'path'> extends true | undefined ? Solution<P> & { path: P[] } : Solution<P>;

type Outcome<O, P extends Point, CanFail> =
  Given<O, 'solution'> extends true | undefined
    ? | { outcome: 'solved'; solution: SolutionOf<O, P> }
      | If<CanFail, true, { outcome: 'no_path' | 'gave_up'; solution: null }, never>
    : unknown;

type Completed<Document, O, Sure, CanFail> = Document extends Members<infer P>
  ? Document & Required<Pick<Document, Extract<keyof Document, Sure>>> & Outcome<O, P, CanFail>
  : never;

/** A document for each value that `include` may have. */
type Documents<O, I, Usual, P extends Point, Sure, CanFail> = I extends unknown
  ? Completed<
    P extends unknown ? Encoded<EncodingOf<O, I, Usual>, P> : never,
    O, Sure | SureMembers<O, I>, CanFail>
  : never;

/** A Uint8Array that a Blob takes, spelt so that TypeScript before 5.7 reads it too. */
type FileBytes = ReturnType<Uint8Array['slice']>;

type InFormat<Format, Document> =
  Format extends 'json' | undefined ? Document
  : Format extends 'tiled' ? TiledMap
  : Format extends 'png' | 'pdf' | 'stl' | 'glb' ? FileBytes
  : string;

/** A PDF's preview is SVG. */
type FormatOf<O> = Given<O, 'format'> extends infer Format
  ? Format extends 'pdf' ? If<Given<O, 'preview'>, undefined, 'pdf', 'svg'> : Format
  : never;

type PointOf<Levels> =
  Levels extends 1 | undefined ? FlatPoint
  : number extends Levels ? FlatPoint | LevelPoint : LevelPoint;

/** Any other generated maze is joined up, and the usual solver finds its path. */
type MayHaveNoPath<O> =
  | If<Given<O, 'algorithm'>, 'random-fill', true, false>
  | If<Given<O, 'solver'> | Given<O, 'radius'> | Given<O, 'via'>, undefined, false, true>;

/** What `maze` gives for options of the type `O`. */
export type Generated<O> = InFormat<FormatOf<O>, Documents<
  O, Given<O, 'include'>,
  If<Given<O, 'shape'>, GraphShape, 'graph',
    If<Given<O, 'algorithm'>, TileAlgorithm, 'tiles', 'passages'>>,
  PointOf<Given<O, 'levels'>>, 'algorithm' | 'seed' | 'query', MayHaveNoPath<O>>>;

/** Text is taken for a maze that is drawn in characters, and bytes may be anything. */
type EncodingRead<Body> =
  Body extends { encoding: infer E extends 'passages' | 'tiles' } ? E
  : Body extends string | readonly unknown[] | TiledMap ? 'passages' | 'tiles'
  : Body extends { grid: unknown } ? 'passages' | 'tiles'
  : Body extends Members ? 'passages' | 'tiles' | 'graph'
  : 'passages' | 'tiles' | 'graph' | 'pixels';

type PointRead<Body> =
  Body extends { start: FlatPoint } ? FlatPoint
  : Body extends { start: LevelPoint } ? LevelPoint
  : Body extends string | TiledMap ? FlatPoint
  : Body extends Rows | { grid: Rows } ? FlatPoint
  : FlatPoint | LevelPoint;

type Rows = readonly (string | ArrayLike<number | boolean | string | null>)[];

/** The reply to `queries`. */
export interface Results<P extends Point = Point>
  extends Pick<Members<P>, 'width' | 'height' | 'warnings' | 'notices'> {
  results: Result<P>[];
}

/** What `solve` gives for a body of the type `Body`, and options of the type `O`. */
export type Solved<Body, O> = If<Given<O, 'batch'>, true, string,
  Body extends { queries: unknown } ? Results : InFormat<FormatOf<O>, Documents<
    O, Given<O, 'include'>, EncodingRead<Body>, PointRead<Body>, 'input', true>>>;

export {};
