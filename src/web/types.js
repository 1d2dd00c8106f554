/** The service's replies, and the ideas that several modules share. This file holds no code. */

/** @typedef {[number, number]} Point */
/** @typedef {Record<string, string>} State The members of the address. */
/** @typedef {{name: string, description: string}} Entry */

/**
 * @typedef {Entry & {aliases: string[], shapes: string[], masks: boolean, tiles: boolean,
 *   parameters: string[]}} Algorithm
 */

/**
 * @typedef {object} Catalog The reply of /algorithms.
 * @property {string} version
 * @property {Algorithm[]} generators
 * @property {Entry[]} solvers
 * @property {(Entry & {masks: boolean, rings: boolean, encodings: string[]})[]} shapes
 * @property {{name: string}[]} outlines
 * @property {(Entry & {shapes: string[]})[]} formats
 * @property {(Entry & {tiles: boolean})[]} styles
 * @property {Record<string, number>} limits
 */

/**
 * @typedef {object} Maze A maze document. The four arrays come with encoding=graph.
 * @property {number} width
 * @property {number} height
 * @property {string} shape
 * @property {string} [algorithm]
 * @property {number} [moves] Present only in a grid of tiles.
 * @property {Point[]} cells
 * @property {Point[]} links
 * @property {Point[]} centers
 * @property {number[][]} walls
 * @property {Point} start
 * @property {Point} goal
 * @property {Point[]} [goals]
 * @property {string} outcome
 * @property {{solver: string, shortest: boolean, steps: number, cost: number,
 *   path: Point[]} | null} solution
 * @property {Record<string, number>} [stats]
 * @property {Trace} [trace]
 * @property {{format: string, walls: string, start: string, goal: string}} [input]
 * @property {string[]} [warnings]
 */

/** @typedef {[kind: string, cell: Point, other?: Point]} TraceEvent */
/** @typedef {{initial?: string, generate?: TraceEvent[], solve: TraceEvent[]}} Trace */

/**
 * @typedef {object} Call One request to the service.
 * @property {string} route
 * @property {State} [query]
 * @property {string | Uint8Array<ArrayBuffer>} [body]
 */

/**
 * @typedef {object} Pen A context that draws in the maze's own units.
 * @property {CanvasRenderingContext2D} context
 * @property {number} scale CSS pixels to a unit.
 * @property {(x: number, y: number, toX?: number, toY?: number) => boolean} sees
 *   Whether a point or a line is near enough to the view to be worth drawing.
 * @property {Record<string, string>} colors
 */

/**
 * @typedef {object} Scene What a stage shows, from the bottom layer up. The painters that are
 *   generators yield wherever the work may pause.
 * @property {{width: number, height: number}} extent The view is kept while this is the same.
 * @property {(pen: Pen) => Iterable<void>} backdrop
 * @property {{count: () => number, paint: (pen: Pen, from: number, to: number) => void}} [marks]
 * @property {Point[]} [path]
 * @property {(pen: Pen) => void} [overlay] Painted anew in every frame.
 */

/**
 * @typedef {object} Tab
 * @property {(state: State, signal: AbortSignal) => Promise<void>} show
 *   The signal aborts as soon as the address changes again.
 * @property {(error: unknown) => void} fail
 * @property {(file: File) => void} [takeFile]
 */

export {};
