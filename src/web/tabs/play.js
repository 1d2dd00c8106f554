/** Play: walk the maze, in the same <mazed-maze> that other pages embed. */

import { byId, find } from '../controls/dom.js';
import { Form } from '../controls/form.js';
import { showHeadline, showNotes } from '../controls/readouts.js';
import { defineMazeElement, MazeElement } from '../element/element.js';
import { DIRECTIONS } from '../element/steering.js';
import { navigate } from '../state/address.js';
import { fetchJson, Problem } from '../state/api.js';
import { newSeed } from '../state/consequences.js';
import { keyOf, loadBoard, sourceOf } from '../state/mazes.js';
import { figure } from '../wording/counting.js';
import { captionOf } from '../wording/words.js';

/** @import {Stage} from '../canvas/stage.js' */
/** @import {Catalog, Maze, Place, Source, Tab} from '../types.js' */

const MOST_WALKS_KEPT = 20;

/** @type {Map<string, Place[]>} The walks so far, by maze, oldest first. */
const walks = new Map();

/**
 * @param {string} key
 * @param {Place[]} path
 */
function keepWalk(key, path) {
  walks.delete(key);
  walks.set(key, path);
  if (walks.size > MOST_WALKS_KEPT) walks.delete([...walks.keys()][0]);
}

/**
 * @param {Catalog} catalog
 * @param {Stage} stage
 * @returns {Tab}
 */
export function playTab(catalog, stage) {
  defineMazeElement();
  const player = find('#player', MazeElement);
  const form = new Form('play-form');
  const pad = [...form.root.querySelectorAll('[data-heading]')].map((button) =>
    ({ button, direction: DIRECTIONS[Number(button.getAttribute('data-heading'))] }));

  function showWalk() {
    const { steps, directions } = player;
    byId('steps').textContent = figure(steps);
    byId('steps-noun').textContent = steps === 1 ? 'step' : 'steps';
    for (const { button, direction } of pad) {
      button.classList.toggle('open', directions.includes(direction));
    }
  }

  /** @param {boolean} plays Otherwise the stage that the other tabs share is on show. */
  function showPlayer(plays) {
    player.hidden = !plays;
    stage.root.hidden = plays;
  }

  for (const { button, direction } of pad) {
    button.addEventListener('click', () => player.move(direction));
  }
  byId('undo').addEventListener('click', () => player.undo());
  byId('restart').addEventListener('click', () => player.restart());
  byId('next-maze').addEventListener('click',
    () => navigate({ ...newSeed(catalog), mine: '' }));
  player.addEventListener('mazed-move', showWalk);
  // This page does not scroll, so the wheel is always meant for the maze.
  player.addEventListener('wheel', () => player.focus({ preventScroll: true }),
    { capture: true, passive: true });

  /**
   * Gives the player a maze, and the walk through it if that was begun.
   * @param {Source} source
   * @param {Maze} graph Its document, which the other tabs share.
   * @param {AbortSignal} signal
   * @returns {Promise<void>} Settles when the maze is on show, or cannot be.
   */
  function hand(source, graph, signal) {
    return new Promise((resolve, reject) => {
      /** @type {(error: unknown) => void} */
      let report = reject;
      player.source = async ({ query = {} }, wanted) => {
        if (query.encoding === 'graph') return graph;
        return fetchJson(source.call(query), wanted).catch((error) => {
          if (!wanted.aborted && !signal.aborted) report(error);
          throw error;
        });
      };
      const key = keyOf(source);
      player.path = walks.get(key) ?? [];
      // The panel shows a problem in the page's own words.
      player.addEventListener('mazed-error', (event) => {
        event.preventDefault();
        reject(new Problem(/** @type {CustomEvent} */ (event).detail));
      }, { signal });
      player.addEventListener('mazed-ready', () => {
        // From here on only a piece of the endless maze can fail, and the game goes on.
        report = (error) => form.showProblem(error);
        signal.addEventListener('abort', () => keepWalk(key, player.path));
        resolve();
      }, { signal });
    });
  }

  return {
    fail(error) {
      showPlayer(false);
      stage.clear();
      showHeadline('There is no maze to play.', 'bad');
      form.reveal({ walking: false });
      form.showProblem(error);
    },
    async show(state, signal) {
      form.clearProblem();
      showHeadline('');
      showNotes(byId('play-notes'));
      const source = await sourceOf(state, catalog, signal);
      const { maze, square } = await loadBoard(source, signal);
      showNotes(byId('play-notes'), maze.notices);
      form.reveal({
        walking: true, diagonals: !square || maze.moves === 8, stairs: Boolean(maze.levels),
      });
      const caption = maze.chunk && maze.query ? 'The endless maze' : captionOf(maze, state.age);
      find('.caption', HTMLElement, player).textContent = caption;
      player.setAttribute('label', `Maze: ${caption}`);
      await hand(source, maze, signal);
      showPlayer(true);
      showWalk();
      player.focus({ preventScroll: true });

      // The keys work wherever the focus has strayed, unless a control there has a use for them.
      addEventListener('keydown', (event) => {
        if (event.target === player || event.target instanceof HTMLInputElement) return;
        const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
        const copy = new KeyboardEvent('keydown',
          { key, code, shiftKey, ctrlKey, altKey, metaKey, cancelable: true });
        if (!player.dispatchEvent(copy)) event.preventDefault();
      }, { signal });
      return source;
    },
    leave: () => showPlayer(false),
  };
}
