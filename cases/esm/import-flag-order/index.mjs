import './flag.mjs';

console.log('index');
