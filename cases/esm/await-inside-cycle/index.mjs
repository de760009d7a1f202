import './root.mjs';
import './outsider.mjs';

console.log('index');
