/** Pans and zooms a viewport by mouse, finger and key, unless its tool takes the input. */

import { distance } from './geometry.js';

/** @import {Viewport} from './viewport.js' */
/** @import {Point} from '../types.js' */

/**
 * @typedef {object} Tool What is done with input on a viewport. Points are in the maze's units.
 * @property {(point: Point) => boolean} grab Whether the tool takes the drag that begins here.
 * @property {(point: Point) => void} drag
 * @property {() => void} [release]
 * @property {() => void} [cancel] In place of `release`, if the drag turns out to be a pinch.
 * @property {(point: Point, pixel: Point) => void} [tap]
 * @property {(event: KeyboardEvent) => boolean} [key] Whether the tool took the key.
 */

export const ZOOM_FACTORS = { out: 1 / 1.6, fit: 0, in: 1.6 };
/** How far from its mark a finger may land, in pixels. */
export const FINGER_REACH = 26;
/** How far a pointer may move, in pixels, and still be tapping. */
export const TAP_SLOP = 6;
const KEY_PAN = 60;

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
};

/** @type {(event: MouseEvent) => Point} */
const pixelOf = (event) => [event.offsetX, event.offsetY];

/** @param {Viewport} viewport */
function listenToPointers(viewport) {
  const { canvas, view } = viewport;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let grabbed = false;
  let travelled = 0;

  /** @param {'release' | 'cancel'} how */
  function letGo(how) {
    if (grabbed) viewport.tool?.[how]?.();
    grabbed = false;
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    letGo('cancel');
    travelled = pointers.size === 1 ? 0 : Infinity;
    if (pointers.size === 1) grabbed = viewport.tool?.grab(view.pointAt(pixelOf(event))) ?? false;
  });

  canvas.addEventListener('pointermove', (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = pixelOf(event);
    const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
    pointers.set(event.pointerId, now);
    travelled += distance(before, now);
    if (grabbed) viewport.tool?.drag(view.pointAt(now));
    else if (other) view.zoomBy(distance(now, other) / (distance(before, other) || 1), other);
    if (!grabbed) {
      view.pan((now[0] - before[0]) / pointers.size, (now[1] - before[1]) / pointers.size);
    }
    viewport.redraw();
  });

  // Any other swipe scrolls the page, unless the canvas's touch-action forbids that too.
  canvas.addEventListener('touchmove', (event) => {
    const pans = viewport.isEngaged() && view.isPartial;
    if (event.cancelable && (grabbed || pans || pointers.size > 1)) event.preventDefault();
  }, { passive: false });

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!pointers.delete(event.pointerId)) return;
    const lifted = event.type === 'pointerup';
    const pixel = pixelOf(event);
    if (lifted && travelled < TAP_SLOP) viewport.tool?.tap?.(view.pointAt(pixel), pixel);
    letGo(lifted ? 'release' : 'cancel');
  }
  canvas.addEventListener('pointerup', lift);
  canvas.addEventListener('pointercancel', lift);
}

/**
 * @param {Viewport} viewport
 * @param {string} key
 */
function moveView(viewport, key) {
  // An arrow that has nothing to pan is left to scroll the page.
  const arrow = viewport.view.isPartial ? ARROWS[key] : undefined;
  if (arrow) viewport.view.pan(-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN);
  else if (key === '+' || key === '=') viewport.zoomBy(ZOOM_FACTORS.in);
  else if (key === '-') viewport.zoomBy(ZOOM_FACTORS.out);
  else if (key === '0') viewport.zoomBy(ZOOM_FACTORS.fit);
  else return false;
  return true;
}

/**
 * @param {Viewport} viewport
 * @param {KeyboardEvent} event
 */
export function pressKey(viewport, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const pans = event.shiftKey && event.key in ARROWS;
  if ((!pans && viewport.tool?.key?.(event)) || moveView(viewport, event.key)) {
    event.preventDefault();
    viewport.redraw();
  }
}

/** @param {Viewport} viewport */
export function listenToGestures(viewport) {
  const { canvas, view } = viewport;
  listenToPointers(viewport);

  canvas.addEventListener('wheel', (event) => {
    if (!event.ctrlKey && !viewport.isEngaged()) return;
    const { scale } = view;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad reports a pinch as small turns of the wheel with Control held.
    view.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), pixelOf(event));
    if (view.scale !== scale || event.ctrlKey) event.preventDefault();
    viewport.redraw();
  }, { passive: false });
}
