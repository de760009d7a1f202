function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

Object.assign(process.env, { NUMBER: 1, NOTHING: undefined, LIST: [1, 2] });
console.log([process.env.NUMBER, process.env.NOTHING, process.env.LIST]);
console.log(delete process.env.NUMBER, 'NUMBER' in process.env);
attempt(() => (process.env.SYMBOL = Symbol('value')));
attempt(() => Object.defineProperty(process.env, 'GETTER', { get: () => 'x' }));
