const range = (length) => Array.from({ length }, (_, i) => i);
const queue = range(1e4);
let total = 0;
while (queue.length > 20) total += queue.shift();
delete queue[3];
console.log(total, queue.unshift('a', 'b'), queue.shift(), queue.push('z'), queue.pop(), queue.splice(3, 2), queue.length);

const holed = [1, 2, 3];
holed.pop();
holed[3] = 9;
console.log(holed.includes(undefined), holed.toReversed());

for (const lock of [Object.freeze, Object.seal, (list) => Object.defineProperty(list, 'length', { writable: false })]) {
  for (const method of ['shift', 'unshift', 'pop']) {
    const list = lock(range(20));
    try { list[method](1); } catch (error) { console.log(method, error.name, list.length); }
  }
}

const names = [...'qwertyuiopasdfghjklzxcvbnm'];
console.log(names.sort((a, b) => names.indexOf(b) - names.indexOf(a)).join(''));
const emptied = [3, 1, 2];
console.log(emptied.sort((a, b) => { emptied.length = 0; return a - b; }));
const spared = [3, 2, 1, 0];
try { spared.sort((a, b) => (a && b ? a - b : null.fail)); } catch { console.log(spared); }
