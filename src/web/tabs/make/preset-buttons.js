/** The pictured shapes of Make. The first few are on show, and More brings out the rest. */

import { byId, element } from '../../controls/dom.js';
import { urlOf } from '../../state/api.js';
import { FEATURED, isChosen, presetsOf } from '../../state/presets.js';

/** @import {Preset} from '../../state/presets.js' */
/** @import {Recipe} from '../../state/recipe.js' */
/** @import {Catalog} from '../../types.js' */

const THUMBNAIL = {
  seed: '4', format: 'svg', markers: 'none', wall_color: '283248', look: 'round',
};

/**
 * @param {Catalog} catalog
 * @param {(preset: Preset) => void} choose
 * @returns {(recipe: Recipe) => void} Marks the preset that a recipe is like, if there is one.
 */
export function addPresetButtons(catalog, choose) {
  const more = byId('more-presets');
  const buttons = presetsOf(catalog).map((preset) => {
    const src = urlOf({ route: 'maze', query: { ...preset.thumbnail, ...THUMBNAIL } });
    const button = element('button', { type: 'button', 'data-preset': preset.name },
      element('img', { loading: 'lazy', src, alt: '' }), preset.title);
    button.addEventListener('click', () => choose(preset));
    return { preset, button };
  });
  const extras = buttons.slice(FEATURED.length).map(({ button }) => button);
  more.before(...buttons.slice(0, FEATURED.length).map(({ button }) => button));
  more.after(...extras);

  /** @param {boolean} isOpen */
  function showExtras(isOpen) {
    more.setAttribute('aria-expanded', String(isOpen));
    more.textContent = isOpen ? 'Fewer' : 'More';
    for (const button of extras) button.hidden = !isOpen;
  }
  showExtras(false);
  more.addEventListener('click', () => showExtras(Boolean(extras[0].hidden)));

  return (recipe) => {
    for (const { preset, button } of buttons) {
      const chosen = isChosen(preset, recipe);
      if (chosen && button.hidden && button.ariaPressed !== 'true') showExtras(true);
      button.setAttribute('aria-pressed', String(chosen));
    }
  };
}
