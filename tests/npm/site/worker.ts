import { maze } from 'mazed';

maze({ w: 3, h: 2, seed: 5 }).then(({ grid }) => postMessage(JSON.stringify(grid)));
