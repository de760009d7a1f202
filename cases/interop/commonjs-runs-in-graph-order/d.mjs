import './c.cjs';

console.log('d');
