const { inspect } = require('util');

const object = {
  get read() {
    return 1;
  },
  set write(value) {},
};
Object.defineProperty(object, 'hidden', { value: 2 });
console.log(object);
console.log(inspect(object, { getters: true, showHidden: true }));
