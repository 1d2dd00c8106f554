/** The position in an animation, and the buttons and sliders that move it. */

import { byId, find } from '../../controls/dom.js';
import { record } from '../../state/address.js';
import { counted } from '../../wording/counting.js';

/**
 * Runs until the signal aborts.
 * @param {{length: number, speed: number, seconds: number, onStep: (step: number) => void}}
 *   animation The speed is in steps a second. If it is NaN, the whole takes about so many seconds.
 * @param {AbortSignal} signal
 */
export function runPlayhead({ length, speed, seconds, onStep }, signal) {
  const toggle = byId('toggle');
  const timeline = find('#timeline', HTMLInputElement);
  // Logarithmic, since small mazes want one step a second and large ones many thousands.
  const speedSlider = find('#speed', HTMLInputElement);
  let position = 0;
  let frame = 0;

  /** @param {number} stepsPerSecond */
  function setSpeed(stepsPerSecond) {
    speed = Math.max(1, Number(stepsPerSecond.toPrecision(2)));
    const words = `${counted(speed, 'step')} a second`;
    byId('speed-words').textContent = words;
    speedSlider.setAttribute('aria-valuetext', words);
  }

  /** @param {number} target */
  function seek(target) {
    position = Math.max(0, Math.min(length, target));
    timeline.value = String(Math.floor(position));
    onStep(Math.floor(position));
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    toggle.textContent = 'Play';
  }

  function play() {
    if (position === length) seek(0);
    toggle.textContent = 'Pause';
    let before = performance.now();
    frame = requestAnimationFrame(function advance(now) {
      // A hidden tab gets no frames, and should not leap ahead when it returns.
      seek(position + speed * Math.max(0, Math.min(0.25, (now - before) / 1000)));
      before = now;
      if (position < length) frame = requestAnimationFrame(advance);
      else pause();
    });
  }

  /** @param {number} target */
  function stopAt(target) {
    pause();
    seek(Math.floor(target));
  }

  /** @type {[HTMLElement, string, () => void][]} */
  const listeners = [
    [toggle, 'click', () => (frame ? pause() : play())],
    [byId('step-back'), 'click', () => stopAt(position - 1)],
    [byId('step-on'), 'click', () => stopAt(position + 1)],
    [timeline, 'input', () => stopAt(timeline.valueAsNumber)],
    [speedSlider, 'input', () => setSpeed(Math.round(10 ** speedSlider.valueAsNumber))],
    [speedSlider, 'change', () => record({ speed: String(speed) })],
  ];
  for (const [target, type, listener] of listeners) {
    target.addEventListener(type, listener, { signal });
  }
  signal.addEventListener('abort', pause);

  timeline.max = String(length);
  setSpeed(Number.isFinite(speed) ? speed : Math.max(4, Math.round(length / seconds)));
  speedSlider.value = String(Math.log10(speed));
  stopAt(0);
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) play();
}
