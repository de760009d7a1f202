import { isMainThread } from 'node:worker_threads';
import { state } from './state.mjs';

const seen = [typeof globalThis.owner, state.owner, isMainThread];
globalThis.owner = state.owner = 'hooks';
export const load = () => ({ format: 'module', source: `export default ${JSON.stringify(seen)}`, shortCircuit: true });
