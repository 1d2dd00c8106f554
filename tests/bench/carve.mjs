// Prints the median nanoseconds a cell that @sbj42/maze-generator takes to carve 1000×1000.
import generator from '@sbj42/maze-generator';

const SIDE = 1000;
const times = Array.from({ length: 5 }, () => {
  const began = performance.now();
  generator.generate(SIDE, SIDE, { generator: '@sbj42/maze-generator-backtrack' });
  return performance.now() - began;
}).sort((a, b) => a - b);
console.log((times[2] * 1e6) / SIDE ** 2);
