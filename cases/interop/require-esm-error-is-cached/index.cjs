function attempt() {
  try {
    return require('./throws.mjs');
  } catch (error) {
    return error;
  }
}
const first = attempt();
console.log(first.message, attempt() === first);
import('./throws.mjs').catch((error) => console.log(error === first));
