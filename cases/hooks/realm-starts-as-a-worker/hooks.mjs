process.env.INSIDE = 'inside';

export function resolve() {
  const facts = [globalThis.preloaded, process.env.BEFORE, process.env.AFTER, process.argv.length, this];
  return { url: `facts:${facts}`, shortCircuit: true };
}
