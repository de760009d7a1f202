import './indirect.mjs';
import './waiting.mjs';
import './last.mjs';

console.log('index');
