import Module from 'module';
import path, { sep } from 'path';

path.sep = 'patched';
console.log(sep);
Module.syncBuiltinESMExports();
console.log(sep);
