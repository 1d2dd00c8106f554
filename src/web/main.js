/** Starts the page, and shows the tab that the address names whenever the address changes. */

import { Stage } from './canvas/stage.js';
import { listenToCopyLink } from './controls/copy-link.js';
import { byId } from './controls/dom.js';
import { onFileDropped, onPaste } from './controls/file-input.js';
import { Form } from './controls/form.js';
import { listenToPrinting, offerToPrint } from './controls/printing.js';
import { problemBox } from './controls/problem-box.js';
import { showHeadline } from './controls/readouts.js';
import { linkTo, navigate, readAddress, record, watchAddress } from './state/address.js';
import { fetchJson, Problem } from './state/api.js';
import { sheetOf } from './state/download-choice.js';
import { missingFrom } from './state/first-maze.js';
import { isMine } from './state/mazes.js';
import { hasOwnMaze, OWN_MEMBERS } from './state/own-maze.js';
import { apiTab } from './tabs/api.js';
import { makeTab } from './tabs/make.js';
import { playTab } from './tabs/play.js';
import { solveTab } from './tabs/solve.js';
import { takeText } from './tabs/solve/text-box.js';
import { takeTab } from './tabs/take.js';
import { watchTab } from './tabs/watch.js';

/** @import {Catalog, State, Tab} from './types.js' */

const workspace = byId('workspace');

/** These show the user's own maze after Solve mine, and the generated one after Make. */
const SHARED_TABS = ['play', 'watch', 'take'];

/** @type {State} What Solve mine last held. It comes back even after Back has removed it. */
let lastOwnMaze = {};

/**
 * @param {string} name
 * @param {State} state
 * @returns {State} The changes that lead from this state to a tab.
 */
function wayToTab(name, state) {
  // A peek at the solution ends here, so that it spoils neither a game nor a printout.
  const changes = { tab: name, solution: '' };
  if (name === 'make') return { ...changes, tab: '', mine: '' };
  if (state.tab === 'solve') return { ...changes, mine: hasOwnMaze(state) ? 'true' : '' };
  return name === 'solve' && !hasOwnMaze(state) ? { ...changes, ...lastOwnMaze } : changes;
}

/** @param {Catalog} catalog */
function start(catalog) {
  const stage = new Stage('stage');
  /** @type {Record<string, Tab>} */
  const tabs = {
    make: makeTab(catalog, stage),
    play: playTab(catalog, stage),
    watch: watchTab(catalog, stage),
    solve: solveTab(catalog, stage),
    take: takeTab(catalog, stage),
    api: apiTab(catalog),
  };
  const names = Object.keys(tabs);
  const whichMaze = new Form('which-maze');
  let current = 'make';
  let showing = new AbortController();

  async function show() {
    // Ends the requests, animations and listeners of the state before.
    showing.abort();
    showing = new AbortController();
    const { signal } = showing;
    stage.tool = undefined;
    offerToPrint(undefined);

    const missing = missingFrom(readAddress());
    if (Object.keys(missing).some((name) => !readAddress()[name])) record(missing);
    const state = readAddress();
    const tab = names.includes(state.tab) ? state.tab : 'make';
    if (tab !== current) {
      tabs[current].leave?.();
      stage.zoomBy(0);
      showHeadline('');
      scrollTo(0, 0);
    }
    current = tab;
    if (tab === 'solve') {
      lastOwnMaze = Object.fromEntries(OWN_MEMBERS.map((name) => [name, state[name] ?? '']));
    }
    workspace.dataset.tab = tab;
    whichMaze.root.hidden = !SHARED_TABS.includes(tab) || !hasOwnMaze(state);
    whichMaze.fill({ mine: isMine(state) ? 'true' : '' });
    document.title = `${byId(`to-${current}`).textContent} · mazed`;
    for (const name of names) {
      byId(name).hidden = name !== current;
      byId(`to-${name}`).setAttribute('aria-current', name === current ? 'page' : 'false');
      byId(`to-${name}`).setAttribute('href', linkTo({ ...state, ...wayToTab(name, state) }));
    }

    workspace.classList.add('busy');
    try {
      const source = await tabs[tab].show(state, signal);
      const sheet = source && !signal.aborted && await sheetOf(state, source, catalog);
      if (sheet && !signal.aborted) offerToPrint(sheet);
    } catch (error) {
      if (!signal.aborted) tabs[tab].fail(error);
    } finally {
      if (!signal.aborted) workspace.classList.remove('busy');
    }
  }

  for (const name of names) {
    byId(`to-${name}`).addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      navigate(wayToTab(name, readAddress()));
    });
  }
  onFileDropped((file) => (tabs[current].takeFile ?? tabs.make.takeFile)?.(file));
  onPaste({ file: (file) => tabs.solve.takeFile?.(file), text: takeText });
  listenToCopyLink();
  listenToPrinting();
  watchAddress(show);
  show();
}

async function load() {
  byId('startup').replaceChildren();
  workspace.classList.add('busy');
  try {
    start(await fetchJson({ route: 'algorithms' }));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    workspace.classList.remove('busy');
    byId('startup').append(problemBox(error, load));
  }
}

load();
