export function load() {
  return { format: 'module', source: 'export default import.meta.url', responseURL: 'answered:url', shortCircuit: true };
}
