/** Turns keys, taps and drags into the moves of a walk. */

import { distance } from '../canvas/geometry.js';
import { FINGER_REACH } from '../canvas/gestures.js';

/** @import {Tool} from '../canvas/gestures.js' */
/** @import {View} from '../canvas/view.js' */
/** @import {Walk} from './walk.js' */

/** The keys for each heading. These codes name positions, so any keyboard layout works. */
const KEYS = [
  ['ArrowRight', 'KeyD', 'Numpad6'], ['KeyC', 'Numpad3'],
  ['ArrowDown', 'KeyS', 'KeyX', 'Numpad2'], ['KeyZ', 'Numpad1'],
  ['ArrowLeft', 'KeyA', 'Numpad4'], ['KeyQ', 'Numpad7'],
  ['ArrowUp', 'KeyW', 'Numpad8'], ['KeyE', 'Numpad9'],
  ['PageUp', 'KeyR'], ['PageDown', 'KeyF'],
];

/**
 * @param {Walk} walk
 * @param {View} view
 * @param {(follows?: boolean) => void} moved
 * @returns {Tool}
 */
export function walkTool(walk, view, moved) {
  /** Once the walker has gone round an edge, the pointer is far away and would lead it astray. */
  let leftBehind = false;
  let stepsAtPress = 0;
  return {
    grab(point) {
      leftBehind = false;
      stepsAtPress = walk.steps;
      return distance(point, walk.center) < Math.max(1, FINGER_REACH / view.scale);
    },
    drag(point) {
      leftBehind ||= walk.approach(point);
      // Panning under a held pointer would move its target, and the walker would run away.
      moved(leftBehind);
    },
    release: () => moved(),
    tap(point) {
      // A finger that trembled has made this move already, as a drag.
      if (walk.steps === stepsAtPress && !walk.climbAt(point)) walk.approach(point);
      moved();
    },
    key({ code }) {
      const heading = KEYS.findIndex((codes) => codes.includes(code));
      if (heading >= 0) walk.step(heading);
      else if (code === 'Backspace') walk.goBackTo(walk.steps - 1);
      else return false;
      moved();
      return true;
    },
  };
}
