export function resolve() {
  return { url: 'data:application/json,1', importAssertions: { type: 'json' }, shortCircuit: true };
}
