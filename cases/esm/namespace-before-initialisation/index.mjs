import * as self from './index.mjs';

console.log(self, 'later' in self, Reflect.ownKeys(self));
for (const read of [() => Object.keys(self), () => Object.hasOwn(self, 'later'), () => self.later]) {
  try {
    read();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
export const later = 1;
export function hoisted() {}
console.log(self);
