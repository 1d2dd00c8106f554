/** The service's replies, and the ideas that several modules share. This file holds no code. */

/** @typedef {[number, number]} Point */
/** @typedef {[x: number, y: number, z?: number]} Place A cell's coordinates. */
/** @typedef {Record<string, string>} State The members of the address. */
/** @typedef {{name: string, description: string}} Entry */

/**
 * @typedef {Entry & {aliases: string[], shapes: string[], masks: boolean, tiles: boolean,
 *   parameters: string[]}} Algorithm
 */

/**
 * @typedef {Entry & {shapes: string[], generators: string[], formats: string[], tiles: boolean,
 *   masks: boolean, kinds: string[]}} Kind
 */

/**
 * @typedef {object} Catalog The reply of /algorithms.
 * @property {string} version
 * @property {Algorithm[]} generators
 * @property {Entry[]} solvers
 * @property {(Entry & {masks: boolean, rings: boolean, encodings: string[]})[]} shapes
 * @property {Kind[]} kinds
 * @property {{name: string}[]} outlines
 * @property {Entry[]} inputs
 * @property {(Entry & {shapes: string[]})[]} formats
 * @property {(Entry & {tiles: boolean})[]} styles
 * @property {Record<string, number>} limits
 */

/**
 * @typedef {object} Maze A maze document. From `cells` to `portals` it needs encoding=graph.
 * @property {number} width
 * @property {number} height
 * @property {string} shape
 * @property {string} encoding
 * @property {number} [levels]
 * @property {string} [wrap]
 * @property {Point} [chunk]
 * @property {boolean} [reveal]
 * @property {{at: Place, under: string}[]} [crossings]
 * @property {number[][] | number[][][]} [costs] In the shape of the grid.
 * @property {{door: Place, key: Place}[]} [locks]
 * @property {Place[]} [doors] The tiles by which a dungeon's rooms are entered.
 * @property {string} [algorithm]
 * @property {number} [seed]
 * @property {string} [query] Present only in a maze that was generated.
 * @property {number} [moves] Present only in a grid of tiles.
 * @property {Place[]} cells
 * @property {Point[]} links
 * @property {Point[]} centers
 * @property {number[][]} walls
 * @property {number[][]} doorways
 * @property {Point} bounds
 * @property {Point[][]} [polygons]
 * @property {number[][]} [portals]
 * @property {Place} start
 * @property {Place} goal
 * @property {Place[]} [goals]
 * @property {Place[]} [via]
 * @property {string} outcome
 * @property {{solver: string, shortest: boolean, steps: number, cost: number,
 *   path: Place[]} | null} solution
 * @property {{width: number, height: number, start: Point, goal: Point,
 *   path: Point[] | null}} [picture]
 * @property {Record<string, number>} [stats]
 * @property {Trace} [trace]
 * @property {{format: string, walls: string, start: EndSource, goal: EndSource}} [input]
 * @property {Message[]} [notices]
 */

/**
 * @typedef {'query' | 'field' | 'marker' | 'format' | 'gap' | 'inner corner' | 'center' | 'corner'}
 *   EndSource Where an end came from: the values of the schema Source in openapi.json.
 */

/**
 * @typedef {object} Message A notice, or a problem document. docs/messages.md explains the members.
 * @property {string} detail
 * @property {number} [status]
 * @property {string} [code]
 * @property {string} [reason]
 * @property {string} [remedy]
 * @property {string} [cause]
 * @property {string} [parameter]
 * @property {string} [value]
 * @property {string} [expected]
 * @property {number} [count]
 * @property {number} [limit]
 * @property {number} [line]
 * @property {number} [column]
 * @property {number} [section]
 * @property {string} [puzzles]
 * @property {Point} [point]
 * @property {Point} [pixel]
 * @property {Point[]} [candidates]
 * @property {{query: string, detail: string}[]} [choices]
 */

/** @typedef {[kind: string, cell: Place, other?: Place]} TraceEvent */
/**
 * @typedef {{initial?: string, generate?: TraceEvent[], walk?: TraceEvent[], walk_steps?: number,
 *   solve: TraceEvent[]}} Trace
 */

/**
 * @typedef {object} Call One request to the service.
 * @property {string} route
 * @property {State} [query]
 * @property {string | Uint8Array<ArrayBuffer>} [body]
 */

/**
 * @typedef {object} Traits What decides which formats can show a maze.
 * @property {string | undefined} shape None, if it is a picture without a grid.
 * @property {boolean} tiles
 * @property {string[]} kinds
 * @property {boolean} pictured Whether it was read from a picture.
 */

/**
 * @typedef {object} Source Where a maze comes from: a recipe, or the user.
 * @property {string} packed The body of its request, as the address holds it.
 * @property {(extra?: State) => Call} call
 * @property {Source} [origin] If its ends were moved, the maze before that.
 * @property {Pick<Maze, 'algorithm' | 'query'> & {notices: Message[]}} [history]
 *   What the document of that maze said, and /solve cannot.
 * @property {() => Promise<Traits>} traits
 * @property {(signal: AbortSignal) => Promise<void>} checkDrawable
 *   Throws a Problem if the maze is too large for a browser to hold as a graph.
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
 * @typedef {{width: number, height: number, left?: number, top?: number, endless?: boolean}} Extent
 */

/**
 * @typedef {object} Scene What a viewport shows, from the bottom layer up. A painter that is a
 *   generator yields wherever the work may pause until the next frame.
 * @property {Extent} extent The pan and zoom are kept from scene to scene while this is the same.
 * @property {(pen: Pen) => Iterable<void>} backdrop
 * @property {{count: () => number, paint: (pen: Pen, from: number, to: number) => void}} [marks]
 *   The steps of a replay, which are added to the backdrop as their count grows.
 * @property {Point[][]} [path] In several strokes, if it takes stairs, tunnels or joined edges.
 * @property {(pen: Pen) => void} [overlay] Painted anew in every frame.
 * @property {() => Point} [focus] What must stay in sight when the view changes size.
 */

/**
 * @typedef {import('./state/recipe.js').Recipe | import('./state/own-maze.js').OwnMaze} Printable
 */

/**
 * @typedef {object} Tab
 * @property {(state: State, signal: AbortSignal) => Promise<Printable | void>} show
 *   The signal aborts as soon as the address changes again. It gives the maze that is on show.
 * @property {(error: unknown) => void} fail
 * @property {() => void} [leave] Called before another tab is shown.
 * @property {(file: File) => void} [takeFile]
 */

export {};
