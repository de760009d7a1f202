export async function initialize() {
  throw new TypeError('while initialising');
}
