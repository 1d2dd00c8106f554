// It uses only a service, so its bundle should not hold the engine.
import { connect } from 'mazed';

const { signal } = new AbortController();
const service = connect(new URL(location.hash.slice(1)), { signal });
service.maze({ format: 'png', pixels: 120 }).then(async (png) => {
  const solved = await service.solve(new Blob([png]));
  document.body.dataset.picture = String(solved.picture?.width);
});
