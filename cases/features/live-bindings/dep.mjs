export let state = 'before';
export function finish() {
  state = 'after';
}
