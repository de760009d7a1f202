import * as names from './names.cjs';

console.log(Object.entries(names).filter(([, value]) => value !== names.default));
