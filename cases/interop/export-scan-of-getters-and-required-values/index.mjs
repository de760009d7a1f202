import * as lazy from './lazy.cjs';
import * as bundle from './bundle.cjs';

const names = (namespace) => Object.keys(namespace).filter((name) => name !== 'module.exports');
console.log(names(lazy));
console.log(names(bundle));
