const vm = require('vm');

const context = Object.create({ inherited: 'yes' }, {
  watched: { get: () => 'got', set: (value) => console.log('set', value) },
  fixed: { value: 1 },
});
console.log(vm.runInNewContext('watched = 2; fixed = 2; [inherited, watched, fixed]', context));
