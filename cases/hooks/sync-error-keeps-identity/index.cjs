const refusal = new Error('refused');
require('node:module').registerHooks({
  resolve() {
    throw refusal;
  },
});

try {
  require('anything');
} catch (error) {
  console.log('require', error === refusal);
}
import('anything').catch((error) => console.log('import', error === refusal));
