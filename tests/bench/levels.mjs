// Prints the median milliseconds that rot.js takes for a joined cave and a dungeon of 200×200.
import ROT from 'rot-js';

const SIDE = 200;
const ignore = () => {};

function cave() {
  const map = new ROT.Map.Cellular(SIDE, SIDE);
  map.randomize(0.5);
  for (let generation = 0; generation < 5; generation++) map.create();
  map.connect(ignore, 1);
}

function dungeon() {
  new ROT.Map.Digger(SIDE, SIDE, { timeLimit: Infinity }).create(ignore);
}

/** @param {() => void} make */
function median(make) {
  return Array.from({ length: 5 }, (_, seed) => {
    ROT.RNG.setSeed(seed + 1);
    const began = performance.now();
    make();
    return performance.now() - began;
  }).sort((a, b) => a - b)[2];
}

console.log(median(cave), median(dungeon));
