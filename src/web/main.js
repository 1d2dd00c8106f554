/** Starts the page, and shows the tab that the address names whenever the address changes. */

import { linkTo, navigate, readAddress, record, watchAddress } from './address.js';
import { fetchJson, Problem } from './api.js';
import { byId, element } from './dom.js';
import { onFileDropped } from './files.js';
import { missingFrom } from './recipe.js';
import { Stage } from './stage.js';
import { apiTab } from './tab-api.js';
import { makeTab } from './tab-make.js';
import { playTab } from './tab-play.js';
import { solveTab } from './tab-solve.js';
import { takeTab } from './tab-take.js';
import { watchTab } from './tab-watch.js';

/** @import {Catalog, Tab} from './types.js' */

const workspace = byId('workspace');

/** @param {string} name */
const addressOfTab = (name) => ({ tab: name === 'make' ? '' : name });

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
  let current = 'make';
  let showing = new AbortController();

  async function show() {
    // Ends the requests, animations and listeners of the state before.
    showing.abort();
    showing = new AbortController();
    const { signal } = showing;
    stage.tool = undefined;

    const missing = missingFrom(readAddress());
    if (Object.keys(missing).some((name) => !readAddress()[name])) record(missing);
    const state = readAddress();
    current = names.includes(state.tab) ? state.tab : 'make';
    workspace.dataset.tab = current;
    document.title = `${byId(`to-${current}`).textContent} · mazed`;
    for (const name of names) {
      byId(name).hidden = name !== current;
      byId(`to-${name}`).setAttribute('aria-current', name === current ? 'page' : 'false');
      byId(`to-${name}`).setAttribute('href', linkTo({ ...state, ...addressOfTab(name) }));
    }

    workspace.classList.add('busy');
    try {
      await tabs[current].show(state, signal);
    } catch (error) {
      if (signal.aborted) return;
      stage.clear('No maze to show');
      tabs[current].fail(error);
    } finally {
      if (!signal.aborted) workspace.classList.remove('busy');
    }
  }

  for (const name of names) {
    byId(`to-${name}`).addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      navigate(addressOfTab(name));
    });
  }
  onFileDropped((file) => (tabs[current].takeFile ?? tabs.make.takeFile)?.(file));
  watchAddress(show);
  show();
}

try {
  start(await fetchJson({ route: 'algorithms' }));
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  workspace.classList.remove('busy');
  workspace.replaceChildren(element('p', { class: 'problem', role: 'alert' }, error.message));
}
