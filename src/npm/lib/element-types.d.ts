/** `import 'mazed/element'` defines <mazed-maze>. Where there is no DOM, it does nothing. */

import type { Generated, Point, Problem } from './types.js';

export type Direction =
  | 'up' | 'down' | 'left' | 'right' | 'up-left' | 'up-right' | 'down-left' | 'down-right'
  | 'upstairs' | 'downstairs';

type Graph = Generated<{ encoding: 'graph'; levels?: number; solver?: 'bfs' }>;

/** A maze that was assigned, or came from `src`, has no `seed` and no `query`. */
export type ShownMaze = Omit<Graph, 'algorithm' | 'seed' | 'query'> & Partial<Graph>;

export interface MazeEventMap {
  'mazed-ready': CustomEvent<{ maze: ShownMaze; shortest_steps: number | null }>;
  'mazed-move': CustomEvent<{ steps: number; point: Point }>;
  'mazed-finish': CustomEvent<{ steps: number; shortest_steps: number | null; path: Point[] }>;
  'mazed-error': CustomEvent<Problem | { status: number; code: 'unavailable'; detail: string }>;
}

/** Answers one of the element's requests with the document. */
export type MazeSource = (
  request: { route: string; query?: Record<string, string>; body?: string | Uint8Array | Blob },
  signal: AbortSignal) => Promise<unknown>;

export interface MazeElement extends HTMLElement {
  /** The document on show, as a graph. Assign a document or a text to play that. */
  get maze(): ShownMaze | undefined;
  set maze(maze: object | string | null | undefined);
  /** The walk so far. Assign one to take it up, as far as it is legal. */
  path: Point[];
  mode: 'play' | 'view' | 'solution';
  source: MazeSource | undefined;
  readonly steps: number;
  /** Those that lead somewhere. */
  readonly directions: Direction[];
  move(direction: Direction): void;
  undo(): void;
  restart(): void;
  /** Asks for the maze again. Without a seed, that gives a new one. */
  reload(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'mazed-maze': MazeElement;
  }
  /** They bubble, so any element, the document and the window hear them. */
  interface GlobalEventHandlersEventMap extends MazeEventMap {}
}

export {};
