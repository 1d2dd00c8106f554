// Times the npm package that `./bootstrap npm` has built, and prints milliseconds as a JSON list:
// its import and first call, a whole 18×10 and 1000×1000, and each named generator's 1000×1000.
const [folder, ...algorithms] = process.argv.slice(2);

async function time(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

let maze;
const first = await time(async () => {
  ({ maze } = await import(`${folder}/index.js`));
  await maze();
});

async function median(options, runs = 5) {
  const times = [];
  for (let seed = 0; seed < runs; seed++) times.push(await time(() => maze({ ...options, seed })));
  return times.sort((a, b) => a - b)[runs >> 1];
}

// With the goal beside the start, and nothing to write, little is left but the carving.
const CARVE = { size: 1000, goal: [1, 0], grid: false, solution: false };
const carving = [];
for (const algorithm of algorithms) carving.push(await median({ ...CARVE, algorithm }));
const whole = [await median({}, 1001), await median({ size: 1000 })];
console.log(JSON.stringify([first, ...whole, ...carving]));
