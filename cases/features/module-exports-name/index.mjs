import * as dep from './dep.cjs';

if (!dep['module.exports']) throw new Error('no such export');
console.log(dep['module.exports']);
