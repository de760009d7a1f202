for (const name of ['JSON', 'Map', 'Set', 'Reflect', 'Symbol', 'Promise', 'RegExp']) globalThis[name] = undefined;
console.log(require('./data.json'));
try {
  require('./absent');
} catch (error) {
  console.log(error.code);
}
setTimeout(() => console.log('timer'), 1);
