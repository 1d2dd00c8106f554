/** Solve mine: send a pasted, dropped or drawn maze to the service, and show its answer. */

import { amend, fitsInLink, navigate } from './address.js';
import { fetchJson } from './api.js';
import { Board } from './board.js';
import { CurlBox } from './curl.js';
import { byId, find, showFacts, showNotes } from './dom.js';
import { onFileChosen, packFile, unpackFile } from './files.js';
import { Form } from './form.js';
import { mazeScene } from './paint.js';
import { mostCellsDrawn } from './recipe.js';
import { blankDrawing, isDrawing, Sketch } from './sketch.js';
import { outcomeOf, sizeOf, titleOf } from './words.js';

/** @import {Stage} from './stage.js' */
/** @import {Call, Catalog, Maze, State, Tab} from './types.js' */

/** Keeps this tab's parameters apart, in the address, from those of the generated maze. */
const PREFIX = 'my_';
const PARAMETERS = ['moves', 'corners', 'diagonal_cost', 'solver', 'start', 'goal', 'wall'];
const TYPING_PAUSE = 350;
const UNLINKED = 'This maze is too large for a link, so a link to this page leaves it out.';
const EXAMPLE = `###############
#S..#.....#...#
###.#.###.#.#.#
#...#...#...#.#
#.#####.#####.#
#.......#...#.#
#.#######.#.#.#
#.........#..G#
###############`;

/**
 * @param {State} state
 * @param {boolean} drawn
 */
function queryOf(state, drawn) {
  const unused = [
    ...(state.my_moves === '8' ? [] : ['corners', 'diagonal_cost']),
    ...(drawn ? ['start', 'goal', 'wall'] : []),
  ];
  return Object.fromEntries(PARAMETERS.filter((name) => !unused.includes(name))
    .map((name) => [name, state[PREFIX + name]]));
}

/** @param {Maze} maze */
function showAnswer(maze) {
  const { input, solution } = maze;
  const cost = solution && solution.cost !== solution.steps
    ? `, costing ${solution.cost.toFixed(2)}` : '';
  byId('answer').textContent = solution ? `Solved in ${outcomeOf(maze)}${cost}` : outcomeOf(maze);
  byId('answer').classList.toggle('unsolved', !solution);
  if (!input) return;
  showFacts(byId('reading'), [
    ['Read as', `${titleOf(input.format)}, ${sizeOf(maze)}`],
    ['Walls', input.walls],
    ['Start', `${maze.start.join(', ')} (${input.start})`],
    ['Goal', `${maze.goal.join(', ')} (${input.goal})`],
    ['Moves', maze.moves ? `${maze.moves} directions` : 'Along passages'],
  ]);
}

/**
 * @param {Stage} stage
 * @param {Sketch} sketch
 * @returns {import('./gestures.js').Tool}
 */
function drawingTool(stage, sketch) {
  const preview = () => stage.show(sketch.scene(), 'Your drawing');
  return {
    grab(point) {
      if (!sketch.begin(point)) return false;
      preview();
      return true;
    },
    drag(point) {
      sketch.extend(point);
      preview();
    },
    release: () => navigate({ drawing: String(sketch) }),
    key({ key }) {
      const before = String(sketch);
      if (!sketch.press(key)) return false;
      stage.view.follow(sketch.cursor);
      if (String(sketch) !== before) navigate({ drawing: String(sketch) });
      return true;
    },
  };
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function solveTab(catalog, stage) {
  const form = new Form('solve-form');
  const curl = new CurlBox('solve-curl');
  const textArea = find('#text', HTMLTextAreaElement);
  const blank = innerWidth < 600 ? blankDrawing(12, 12) : blankDrawing(24, 16);
  let sketch = new Sketch(blank);
  let typing = 0;
  form.addOptions('my_solver', catalog.solvers);

  /** @type {Tab['fail']} */
  const fail = (error) => form.showProblem(error, ({ parameter, blamesBody }) =>
    [PREFIX + parameter, ...(blamesBody ? ['text', 'file'] : [])]);

  /** @param {File} file */
  function takeFile(file) {
    packFile(file, catalog.limits.max_body)
      .then((packed) => navigate({ source: '', file: packed, file_name: file.name })).catch(fail);
  }

  function commitText() {
    if (!typing) return;
    clearTimeout(typing);
    typing = 0;
    // With no text at all the example would come back, so an emptied box is kept as a space.
    amend({ text: textArea.value || ' ' });
  }
  textArea.addEventListener('input', () => {
    clearTimeout(typing);
    typing = setTimeout(commitText, TYPING_PAUSE);
  });
  textArea.addEventListener('blur', commitText);
  onFileChosen(find('#file', HTMLInputElement), takeFile);
  byId('remove-file').addEventListener('click', () => {
    navigate({ file: '', file_name: '' });
    textArea.focus();
  });
  for (const button of form.root.querySelectorAll('[data-blank]')) {
    const [width, height] = (button.getAttribute('data-blank') ?? '').split('x').map(Number);
    button.addEventListener('click', () => navigate({ drawing: blankDrawing(width, height) }));
  }

  /**
   * @param {Call} call
   * @param {State} extra
   * @param {AbortSignal} signal
   * @returns {Promise<Maze>}
   */
  const solve = (call, extra, signal) =>
    fetchJson({ ...call, query: { ...call.query, ...extra } }, signal);

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async function solveDrawing(state, signal) {
    const drawing = isDrawing(state.drawing) ? state.drawing : blank;
    if (drawing !== String(sketch)) sketch = new Sketch(drawing);
    stage.tool = drawingTool(stage, sketch);
    stage.show(sketch.scene(), 'Your drawing');
    const call = { route: 'solve', query: queryOf(state, true), body: JSON.stringify(sketch) };
    curl.show(call, { input: 'maze.json' });
    const maze = await solve(call, { grid: 'false' }, signal);
    // The next stroke may have begun, and this path would run through its walls.
    if (drawing === String(sketch)) stage.show(sketch.scene(maze.solution?.path), 'Your drawing');
    return maze;
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async function solveBody(state, signal) {
    const body = state.file ? unpackFile(state.file) : state.text ?? EXAMPLE;
    const call = { route: 'solve', query: queryOf(state, false), body };
    curl.show(call, { input: (state.file_name ?? 'maze.txt').replace(/[^\w.]/g, '_') });
    if (typeof body === 'string' && !body.trim()) {
      stage.clear('Paste a maze, or drop a file here');
      return undefined;
    }
    // A small file can hold a huge maze, so its size is learnt before its graph is asked for.
    const maze = await solve(call, { grid: 'false' }, signal);
    if (maze.width * maze.height > 2 * mostCellsDrawn(catalog)) {
      stage.clear(`${sizeOf(maze)}: too large to draw here`);
    } else {
      const board = new Board(await solve(call, { encoding: 'graph' }, signal));
      stage.show(mazeScene(board, true), `Your maze, ${sizeOf(maze)}`);
    }
    return maze;
  }

  return {
    fail,
    takeFile,
    async show(state, signal) {
      const drawn = state.source === 'drawing';
      const filed = !drawn && Boolean(state.file);
      form.clearProblem();
      form.fill(Object.fromEntries(['source', ...PARAMETERS.map((name) => PREFIX + name)]
        .map((name) => [name, state[name] ?? ''])));
      if (!typing) textArea.value = state.text === ' ' ? '' : state.text ?? EXAMPLE;
      form.reveal({
        drawn, filed, posted: !drawn, typed: !drawn && !filed, diagonals: state.my_moves === '8',
      });
      byId('file-name').textContent = state.file_name ?? 'A file';
      try {
        const maze = await (drawn ? solveDrawing : solveBody)(state, signal);
        form.reveal({ answered: Boolean(maze) });
        if (maze) showAnswer(maze);
        const linked = drawn || fitsInLink(state.file ?? state.text);
        showNotes(byId('solve-notes'), [...(maze?.warnings ?? []), ...(linked ? [] : [UNLINKED])]);
      } catch (error) {
        if (!signal.aborted) form.reveal({ answered: false });
        throw error;
      }
    },
  };
}
