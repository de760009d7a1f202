import path from 'path';
import extra from 'path/extra.js';
import test from 'test';

console.log(path.sep, extra, test, import.meta.resolve('path/posix'));
