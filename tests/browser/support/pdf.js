/** Reads a PDF with poppler, and compares pages by their ink. */

import { execFileSync } from 'node:child_process';

export const [ACROSS, DOWN] = [70, 99];

export const poppler = (program, pdf, ...words) => execFileSync(program, words, { input: pdf });

/** How light each patch of a page is, as poppler draws it. */
export function patchesInFile(pdf, page) {
  const fine = 10;
  const [width, height] = [ACROSS * fine, DOWN * fine];
  const pixels = poppler('pdftoppm', pdf, '-gray', '-f', page, '-l', page,
    '-scale-to-x', width, '-scale-to-y', height, '-').subarray(-width * height);
  const patches = Array(ACROSS * DOWN).fill(0);
  pixels.forEach((shade, at) => {
    const [x, y] = [at % width, at / width].map((along) => Math.floor(along / fine));
    patches[y * ACROSS + x] += shade / fine ** 2;
  });
  return patches;
}

/** The part of the ink on two pages that is not in the same place on both. */
export function mismatchOf(one, other) {
  const total = (measure) => one.reduce((sum, shade, at) => sum + measure(shade, other[at]), 0);
  return total((a, b) => Math.abs(a - b)) / total((a, b) => 510 - a - b);
}
