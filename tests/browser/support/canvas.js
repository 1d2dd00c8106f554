/** Finds things on the page's canvas by their colour. */

/** The canvas's colours in the light theme. */
export const COLORS = {
  start: [0x16, 0xa3, 0x4a], goal: [0xdc, 0x26, 0x26], path: [0x25, 0x63, 0xeb],
  walker: [0xf9, 0x73, 0x16], wall: [0x1c, 0x24, 0x34], tile: [0x28, 0x32, 0x48],
  route: [0xf0, 0x14, 0x2d],
};

/** Runs in the page. Whether anything is being fetched or painted. */
export function isBusy() {
  const trees = [...document.querySelectorAll('mazed-maze')].map((maze) => maze.shadowRoot);
  return [document, ...trees]
    .some((tree) => tree?.querySelector('.busy, [aria-busy], [data-painting], [data-fetching]'));
}

/** Runs in the page. How many pixels have a colour, and where their middle is in the window. */
export function findColor([stage, [red, green, blue]]) {
  const box = document.querySelector(stage ?? ':is(#stage, mazed-maze):not([hidden])');
  const canvas = (box.shadowRoot ?? box).querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  let [area, x, y] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
    area++;
    x += (at / 4) % canvas.width;
    y += Math.floor(at / 4 / canvas.width);
  }
  const { left, top } = canvas.getBoundingClientRect();
  return { area, x: left + x / area, y: top + y / area };
}
