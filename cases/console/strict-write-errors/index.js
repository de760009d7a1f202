'use strict';
const o = Object.freeze({ a: 1 });
for (const f of [
  () => {
    o.a = 2;
  },
  () => {
    o.b = 2;
  },
  () => {
    delete o.a;
  },
  () => {
    ({ get g() {} }).g = 1;
  },
  () => {
    x;
    let x;
  },
  () => Object.defineProperty(o, 'a', { value: 3 }),
  () => {
    for (const v of null);
  },
])
  try {
    f();
  } catch (e) {
    console.log(e.name, e.message);
  }
