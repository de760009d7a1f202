import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
console.log(import.meta.resolve('./a.wasm'), import.meta.resolve('./a.node'));
