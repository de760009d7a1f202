import { state } from './state.mjs';

export const next = () => `${++state.count} ${typeof process}`;
export { state };
