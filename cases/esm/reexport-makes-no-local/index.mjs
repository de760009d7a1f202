import main, { original, raise } from './barrel.mjs';

raise();
console.log(main, original);
