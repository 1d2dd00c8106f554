/** mazed/element: defines <mazed-maze>, with mazes that are made here. */

import { defineMazeElement } from '../../web/element/element.js';
import { call } from './calls.js';
import { runHere } from './engine.js';

defineMazeElement(({ route, query, body }) => call(runHere, route, query, body));
