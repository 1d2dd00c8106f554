/** A maze in the graph encoding, indexed for drawing and walking. It knows no shape's geometry. */

/** @import {Maze, Point} from './types.js' */

export class Board {
  #indexes;
  /** @type {number[][] | undefined} */
  #neighbors;

  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
    this.square = maze.shape === 'square';
    this.#indexes = new Int32Array(maze.width * maze.height);
    maze.cells.forEach(([x, y], cell) => {
      this.#indexes[y * maze.width + x] = cell;
    });

    // The walls of a tile grid outline its floor, and so leave out its border.
    this.width = maze.moves ? maze.width : 0;
    this.height = maze.moves ? maze.height : 0;
    for (const wall of maze.walls) {
      this.width = Math.max(this.width, wall[0], wall[2]);
      this.height = Math.max(this.height, wall[1], wall[3]);
    }
  }

  /** @param {Point} point */
  cellAt(point) {
    return this.#indexes[point[1] * this.maze.width + point[0]];
  }

  /** @param {Point} point */
  centerOf(point) {
    return this.maze.centers[this.cellAt(point)];
  }

  /** @param {number} cell */
  neighborsOf(cell) {
    if (!this.#neighbors) {
      this.#neighbors = this.maze.cells.map(() => []);
      for (const [one, other] of this.maze.links) {
        this.#neighbors[one].push(other);
        this.#neighbors[other].push(one);
      }
    }
    return this.#neighbors[cell];
  }

  /** @param {Maze} [solved] This maze, as some other solver answered it. */
  solutionPath(solved = this.maze) {
    return solved.solution?.path.map((point) => this.centerOf(point));
  }
}
