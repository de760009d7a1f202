import './rejects.mjs';
import './sibling.mjs';

console.log('parent');
