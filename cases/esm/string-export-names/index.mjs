import { 'kebab-case' as kebab, if as keyword, '' as blank } from './names.mjs';
import * as names from './names.mjs';

console.log(kebab, keyword, blank, names.__proto__);
console.log(Object.keys(names));
