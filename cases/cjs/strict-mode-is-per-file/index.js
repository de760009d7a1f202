'use strict';

console.log(require('./sloppy'), globalThis.leaked);
try {
  alsoLeaked = 1;
} catch (error) {
  console.log(error.message);
}
