/** Turns keys, taps and drags into the moves of a walk. */

import { distance } from '../canvas/geometry.js';
import { FINGER_REACH } from '../canvas/gestures.js';
import { DIRECTIONS } from './steering.js';

/** @import {Tool} from '../canvas/gestures.js' */
/** @import {Viewport} from '../canvas/viewport.js' */
/** @import {Point} from '../types.js' */
/** @import {Game} from './game.js' */

/** The keys for each heading. These codes name positions, so any keyboard layout works. */
const KEYS = [
  ['ArrowRight', 'KeyD', 'Numpad6'], ['KeyC', 'Numpad3'],
  ['ArrowDown', 'KeyS', 'KeyX', 'Numpad2'], ['KeyZ', 'Numpad1'],
  ['ArrowLeft', 'KeyA', 'Numpad4'], ['KeyQ', 'Numpad7'],
  ['ArrowUp', 'KeyW', 'Numpad8'], ['KeyE', 'Numpad9'],
  ['PageUp', 'KeyR'], ['PageDown', 'KeyF'],
];

/** How fast the view follows a drag, in pixels a millisecond. */
const SCROLL_SPEED = 0.25;

/**
 * @param {Game} game
 * @param {Viewport} viewport
 * @returns {Tool & {scroll: () => void}} `scroll` is to be called after each frame.
 */
export function walkTool(game, viewport) {
  const { walk } = game;
  const { view, canvas } = viewport;
  /** @type {Point | undefined} The pixel that the walker is being dragged to. */
  let held;
  /** Once the walker has gone round an edge, the pointer is far away and would lead it astray. */
  let leftBehind = false;
  let stepsAtPress = 0;
  let lastScroll = 0;
  const reach = () => Math.max(1, FINGER_REACH / view.scale);

  /** @param {Point} point */
  function lead(point) {
    if (leftBehind) return;
    held = view.pixelOf(point);
    game.act(() => {
      leftBehind = walk.approach(point);
    }, { follows: false });
    if (leftBehind) letGo();
  }

  function letGo() {
    held = undefined;
    view.follow(walk.center);
    viewport.redraw();
  }

  return {
    grab(point) {
      leftBehind = game.showsKeys = false;
      stepsAtPress = walk.steps;
      const isOnWalker = distance(point, walk.center) < reach();
      if (isOnWalker) canvas.focus({ preventScroll: true });
      return isOnWalker;
    },
    drag: lead,
    release: letGo,
    cancel: letGo,
    tap(point) {
      // A finger that trembled has made this move already, as a drag.
      if (walk.steps === stepsAtPress) game.act(() => walk.goTo(point, 0.5 + reach()));
    },
    // Panning moves the maze under a held pointer, which leads the walker on. So the view moves at
    // a pace that the eye can follow, and stops once a wall has held the walker back.
    scroll() {
      const [now, { x, y }] = [performance.now(), view];
      const elapsed = Math.min(50, now - lastScroll);
      lastScroll = now;
      if (!held) return;
      const keepsUp = distance(view.pointAt(held), walk.center) < 1.5 * reach();
      view.follow(walk.center, keepsUp ? 0.2 : 0.08, SCROLL_SPEED * Math.max(1, elapsed));
      if (Math.abs(view.x - x) + Math.abs(view.y - y) > 0.01) lead(view.pointAt(held));
    },
    key({ code, key }) {
      // A key that was pressed by a screen reader or on a screen may have no code.
      const heading = KEYS.findIndex((codes) => codes.includes(code || key));
      if (heading >= 0) {
        game.showsKeys = true;
        game.move(DIRECTIONS[heading], !(code || key).startsWith('Arrow'));
      } else if (key === 'Backspace') {
        game.goBackTo(walk.steps - 1);
      } else if (code === 'KeyI') {
        game.tellPlace();
      } else {
        return false;
      }
      return true;
    },
  };
}
