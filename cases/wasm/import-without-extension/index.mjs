import { readFileSync } from 'node:fs';
import { answer } from './bare';

const inline = await import(`data:application/wasm;base64,${readFileSync('bare', 'base64')}`);
console.log(answer(), inline.answer(), answer === inline.answer);
