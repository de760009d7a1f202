import './root.mjs';
import './leaf.mjs';

console.log('member ran');
