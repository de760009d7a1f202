let port;
let source;
export function initialize(data) {
  port = data;
  source = new Promise((resolve) => port.once('message', resolve));
}
export async function load(url) {
  port.postMessage({ loaded: url });
  return { format: 'module', source: await source, shortCircuit: true };
}
