const { registerHooks } = require('node:module');

for (const hooks of [{ resolve: 1 }, { load: 'text' }, {}]) {
  try {
    console.log(typeof registerHooks?.(hooks).deregister);
  } catch (error) {
    console.log(error.code, error.message);
  }
}
