import { answer } from './dep.wasm';

console.log('answer ' + answer());
