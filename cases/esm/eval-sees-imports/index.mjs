import { count, bump } from './counter.mjs';

eval('bump()');
console.log(eval('count'), (0, eval)('typeof count'));
console.log((await eval('import("./counter.mjs")')).count);
for (const source of ['import.meta', 'export {}', 'import "node:os"']) {
  try {
    eval(source);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
