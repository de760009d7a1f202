import './dep.mjs';

export function hoisted() {
  return 'hoisted';
}
console.log('index.mjs runs');
