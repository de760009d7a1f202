import * as dep from './dep.cjs';

if (!dep.plain) throw new Error('no named export');
console.log(dep.plain + ' ' + dep.computed);
