const bytes = Buffer.from('a€b a€b');

console.log(bytes.indexOf('€'), bytes.indexOf('€', 2), bytes.indexOf(98, -2), bytes.indexOf('e282', 'hex'));
console.log(bytes.lastIndexOf('a'), bytes.lastIndexOf('a', 5), bytes.indexOf('', 99), bytes.includes(Buffer.from('c')));
console.log(['b', 'ab', 'a'].map((text) => Buffer.from(text)).sort(Buffer.compare), bytes.compare(bytes, 6, 11, 0, 5));
