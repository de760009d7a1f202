import './back.cjs';

console.log('index');
