export function then(resolve) {
  resolve('substitute');
}
