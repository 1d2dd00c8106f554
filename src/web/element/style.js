/**
 * The element's style sheet. It is text in a script, so that the element is one file. Its own
 * properties begin with --_, or they would hide a page's --text or --accent from ::part() rules.
 */

/** Each colour, as it is unless the page sets --mazed-NAME. Most follow the wall and the floor. */
const COLORS = {
  floor: 'var(--_given-floor, light-dark(#fff, #171d2b))',
  wall: 'var(--_given-wall, light-dark(#1c2434, #c3cde0))',
  tile: 'var(--mazed-wall, var(--_given-wall, light-dark(#283248, #64728f)))',
  rock: 'color-mix(in srgb, var(--_wall) 20%, var(--_floor))',
  path: 'var(--_given-path, light-dark(#2563eb, #4d8dff))',
  start: 'light-dark(#16a34a, #22c55e)',
  goal: 'light-dark(#dc2626, #f05252)',
  walker: 'light-dark(#f97316, #fb923c)',
  trail: 'color-mix(in srgb, var(--_walker) 45%, var(--_floor))',
  stairs: 'light-dark(#7c3aed, #b79bff)',
  sign: '#2563eb',
  mud: '#a9762f',
  text: 'var(--_wall)',
  faint: 'color-mix(in srgb, var(--_text) 78%, var(--_floor))',
  edge: 'color-mix(in srgb, var(--_text) 50%, var(--_floor))',
  rule: 'color-mix(in srgb, var(--_text) 14%, var(--_floor))',
  accent: 'light-dark(#1d56d8, #86b1ff)',
};

export const CANVAS_COLORS = Object.keys(COLORS);

/** Where each button of the pad stands, by heading. */
const PAD = {
  right: '2/3', 'down-right': '3/3', down: '3/2', 'down-left': '3/1', left: '2/1',
  'up-left': '1/1', up: '1/2', 'up-right': '1/3', upstairs: '1/4', downstairs: '3/4', where: '2/2',
};

/**
 * A comment in this text would be shipped, so two rules are explained here.
 * - `.swatches` alone inherit the page's own colour, for a property that is set to currentcolor.
 * - `.frame` is as high as the maze is at its width, but within the window, and with no cell over
 *   4rem.
 */
const STYLE = `
:host {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  min-width: 0;
  container-type: inline-size;
  contain-intrinsic-inline-size: 24rem;
  -webkit-tap-highlight-color: transparent;
}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
p { margin: 0; }

.root {
  ${Object.entries(COLORS)
    .map(([name, usual]) => `--_${name}: var(--mazed-${name}, ${usual});`).join('')}
  position: relative;
  display: flex;
  flex: auto;
  flex-direction: column;
  height: 100%;
  min-height: 0;
  max-height: inherit;
  overflow: hidden;
  border-radius: inherit;
  background: var(--_floor);
  font-size: 0.875rem;
  line-height: 1.2;
}

:where(.root > :not(.swatches)) { color: var(--_faint); }
.swatches { position: absolute; visibility: hidden; forced-color-adjust: none; }
.swatches i { transition: color 1ms; }
${CANVAS_COLORS.map((name) => `.${name} { color: var(--_${name}); }`).join('')}

.frame {
  --_margins: min(56px, 7cqw);
  position: relative;
  flex: 1 1 auto;
  height: min((100cqw - var(--_margins)) * var(--_down) / var(--_across) + var(--_margins),
    4rem * var(--_down) + var(--_margins), var(--mazed-max-height, 75svh));
  min-height: 3rem;
}
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  outline: none;
  touch-action: manipulation;
  -webkit-user-select: none;
  user-select: none;
}
[data-mode=play] canvas { cursor: pointer; }
.loading canvas { opacity: 0.45; transition: opacity 0.2s 0.2s; }
:focus-visible { outline: 2px solid var(--_accent); outline-offset: -2px; }

[part=status] {
  display: grid;
  flex: none;
  place-items: center;
  min-height: 2.9em;
  padding: 0 0.6em;
  border-bottom: 1px solid var(--_rule);
  text-align: center;
}
[data-tone=good], [data-tone=doubt] { color: var(--_text); font-weight: 600; }
[data-tone=good] { background: color-mix(in srgb, var(--_start) 18%, transparent); }
[data-tone=doubt] { background: rgb(234 179 8 / 20%); }

[part=keys], [part=bar] { display: flex; flex: none; align-items: center; white-space: nowrap; }
[part=keys] { flex-wrap: wrap; justify-content: center; gap: 0.3em; padding-top: 0.4em; }
[part=keys] b {
  display: grid;
  place-items: center;
  width: 1.5em;
  height: 1.5em;
  border: 1px dashed var(--_edge);
  border-radius: 50%;
}
[part=keys] .held { border: 0; background: var(--_key); color: #fff; forced-color-adjust: none; }

[part=bar] {
  flex-wrap: wrap;
  justify-content: end;
  padding: 0.1em 0.4em 0.1em 0.8em;
  border-top: 1px solid var(--_rule);
  font-variant-numeric: tabular-nums;
}
[part=steps] { min-width: 4.6em; color: var(--_text); font-weight: 600; }
slot { display: flex; flex: 1 1 0; align-items: center; min-width: 0; overflow: hidden; }
button {
  min-width: 2.4em;
  min-height: 2.5em;
  padding: 0 0.5em;
  border: 0;
  border-radius: 0.5em;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
@media (hover: hover) { button:hover { background: var(--_rule); } }
@container (width < 26rem) { [part=percent] { display: none; } }
@container (width < 20rem) {
  [part=bar] { justify-content: center; padding-inline: 0.4em 0; font-size: 0.9em; }
  [part=bar] button { min-width: 2em; padding: 0 0.3em; }
}

[part=pad] { display: grid; flex: none; justify-content: center; gap: 0.25em; padding: 0.4em; }
[part=pad] button {
  display: grid;
  place-items: center;
  width: 3.6em;
  height: 3.2em;
  background: color-mix(in srgb, var(--_accent) 14%, transparent);
  color: var(--_accent);
}
[part=pad] [aria-disabled=true] { opacity: 0.35; }
[part=pad] button:empty::before {
  width: 1.3em;
  height: 1.3em;
  background: currentcolor;
  clip-path: polygon(0 40%, 50% 40%, 50% 10%, 100% 50%, 50% 90%, 50% 60%, 0 60%);
  content: "";
  rotate: var(--_turn);
  forced-color-adjust: none;
}
${Object.entries(PAD).map(([name, area], heading) =>
    `[part~=${name}] { grid-area: ${area}; --_turn: ${45 * heading}deg; }`).join('')}

[part=problem]:not(:empty) {
  position: absolute;
  inset: auto 0 0;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.8em;
  max-height: 100%;
  padding: 0.6em 1em;
  background: light-dark(#fdecec, #3b1a1e);
  color: light-dark(#a81818, #ffaaaa);
  overflow-wrap: anywhere;
}
.root:not(.ready) [part=problem] { top: 0; }
.root:not(.ready) .frame:has(p) { min-height: 8rem; }
[part~=retry] { flex: none; border: 1px solid; }

.unseen, .root:not([data-controls~=pad]) [part=pad] {
  position: absolute;
  width: 1px;
  height: 1px;
  padding: 0;
  overflow: hidden;
  clip-path: inset(50%);
}
.root:not(.ready) :is([part=pad], [part=bar] button, [part=steps]) { visibility: hidden; }
.root:not([data-controls~=status]) :is([part=status], [part=keys]),
.root:not([data-controls~=steps]) :is([part=steps], [part~=undo], [part~=restart]),
.root:not([data-controls~=zoom]) [part~=zoom],
.root:not([data-controls~=steps], [data-controls~=zoom]) [part=bar],
.root:not([data-mode=play]) [part=pad],
[part=keys]:empty { display: none; }
@media print { [part=status], [part=keys], [part=pad], [part=bar] { display: none; } }
`;

/** @type {CSSStyleSheet | undefined} */
let sheet;

export function styleSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
  }
  return sheet;
}
