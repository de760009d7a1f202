import './early.mjs';

export var variable = 'assigned';
export function declared() {
  return `declared sees ${variable}`;
}
export default function () {
  return 'anonymous default';
}
console.log(declared());
