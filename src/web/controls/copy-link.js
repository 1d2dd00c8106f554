/** The button that copies a link to whatever is on show. */

import { fitsInLink, linkTo, readAddress } from '../state/address.js';
import { isMine } from '../state/mazes.js';
import { OWN_MEMBERS } from '../state/own-maze.js';
import { copyText } from './clipboard.js';
import { byId, element } from './dom.js';
import { dismissToast, showToast } from './toasts.js';

const CONFIRMATION_MILLISECONDS = 2500;
let confirming = 0;

async function copyLink() {
  const state = readAddress();
  const own = state.tab === 'solve' || isMine(state);
  // A maze of the user's own may be private, so it goes only into a link that shows it.
  for (const name of own ? ['mask'] : OWN_MEMBERS) delete state[name];
  const link = new URL(linkTo(state), location.href).href;

  clearTimeout(confirming);
  if (!await copyText(link)) {
    showToast('link', ['Copy this link:', element('pre', { tabindex: '0' }, link)]);
  } else if (!Object.values(state).every(fitsInLink)) {
    const thing = own ? 'maze' : 'mask';
    showToast('link', [`Link copied, but your ${thing} is too large for it. Send the file too.`]);
  } else {
    showToast('link', ['Link copied.']);
    confirming = setTimeout(() => dismissToast('link'), CONFIRMATION_MILLISECONDS);
  }
}

export function listenToCopyLink() {
  byId('copy-link').addEventListener('click', copyLink);
}
