console.log('log.mjs');
export const log = () => console.log('start of top.wasm');
