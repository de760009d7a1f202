import './first.cjs';
import './second.mjs';

console.log('index');
