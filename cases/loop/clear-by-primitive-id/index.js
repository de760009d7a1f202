const first = setTimeout(() => console.log('never'), 1);
const second = setTimeout(() => console.log('never'), 1);
console.log(typeof +first, second - first);
clearTimeout(+first);
clearInterval(`${second}`);
for (const value of [undefined, null, {}, 'text', -1]) clearTimeout(value);
