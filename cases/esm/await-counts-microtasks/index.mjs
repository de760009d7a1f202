import './clock.mjs';
import './steps.mjs';

console.log('index');
