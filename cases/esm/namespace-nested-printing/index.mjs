import { inspect, types } from 'node:util';
import * as empty from './empty.mjs';
import * as loop from './loop.mjs';

console.log(empty, loop);
console.log(inspect({ loop }, { depth: 0 }), inspect(empty, { showHidden: true }));
console.log(types.isModuleNamespaceObject(loop), types.isProxy(loop), types.isModuleNamespaceObject({ ...loop }));
