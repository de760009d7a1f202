import source early from './answer.wasm';
import { answer } from './answer.wasm';

const late = await import.source('./answer.wasm');
const other = await import.source('./answer.wasm?again');
console.log(answer(), early === late, early === other, (await import('./answer.wasm?again')).answer());
