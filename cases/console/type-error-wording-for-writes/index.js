'use strict';

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const frozen = Object.freeze({ a: 1 });
const readOnly = Object.defineProperty({}, 'a', { get: () => 1 });
attempt(() => (frozen.a = 2));
attempt(() => (frozen.b = 2));
attempt(() => delete frozen.a);
attempt(() => (readOnly.a = 2));
attempt(() => Object.defineProperty(frozen, 'a', { value: 2 }));
attempt(() => (frozen = null));
