import { name } from './name.mjs';

console.log(((name) => name)('parameter'));
try {
  throw 'caught';
} catch (name) {
  console.log(name);
}
function hoisted(outer = name) {
  console.log(outer, name);
  var name = 'local';
}
hoisted();
name: for (const name of ['loop']) {
  console.log(name);
  break name;
}
console.log((function name() { return typeof name; })());
console.log(new (class name { name = typeof name; })(), { name: 1 }.name, name);
