// A page with no service. It shows what it finds as the data attributes of its body.
import { maze, verify } from 'mazed';
import 'mazed/element';

const found = document.body.dataset;
const puzzle = document.querySelector('mazed-maze');

document.addEventListener('mazed-ready', ({ detail }) => {
  found.cells = String(detail.maze.centers.length);
});
document.addEventListener('mazed-error', ({ detail }) => {
  found.problem = detail.detail;
});
puzzle?.addEventListener('mazed-finish', async ({ detail: { path } }) => {
  found.optimal = String((await verify({ maze: puzzle.maze, path })).optimal);
});

new Worker(new URL('./worker.ts', import.meta.url)).onmessage = ({ data }) => {
  found.worker = data;
};
maze({ w: 3, h: 2, seed: 5 }).then(({ grid }) => {
  found.page = JSON.stringify(grid);
});
