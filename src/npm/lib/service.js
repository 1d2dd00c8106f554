/** Carries requests to a mazed service. */

/** @import {Transport} from './calls.js' */

const BYTES = /^(image\/png|application\/pdf|model\/(stl|gltf-binary))/;
const TEXT = /^(application\/(json|x-ndjson|xml)|text\/plain|image\/(svg|vnd\.dxf))/;

/**
 * @param {string | {href: string}} url
 * @param {RequestInit} [init]
 * @returns {Transport}
 */
export function serviceAt(url, init) {
  const href = typeof url === 'string' ? url : url?.href;
  if (typeof href !== 'string') {
    throw new TypeError("connect needs the service's URL, as in connect('http://localhost:8080').");
  }
  const base = href.replace(/\/*([?#].*)?$/, '');
  return async (command, query, body) => {
    const method = body === undefined ? 'GET' : 'POST';
    const response = await fetch(`${base}/${command}?${query}`, { ...init, method, body });
    const { status } = response;
    const type = response.headers.get('Content-Type') ?? '';
    if (status === 200 && BYTES.test(type)) {
      return { status, type, content: new Uint8Array(await response.arrayBuffer()) };
    }
    const content = await response.text();
    // A proxy refuses in HTML of its own, and many sites answer any path with their home page.
    if (status === 200 ? !TEXT.test(type) : !type.startsWith('application/problem+json')) {
      throw new Error(`${base}/${command} answered ${status} with ${type || 'no type'}, `
        + 'as a mazed service does not.');
    }
    return { status, type, content };
  };
}
