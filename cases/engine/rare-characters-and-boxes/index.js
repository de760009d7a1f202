console.log(Number('\x851'));
console.log(`a${'\u0301'.repeat(31)}`.normalize('NFD').length);
console.log('\ud800'.localeCompare('a'));
console.log(/\B/u.exec('a\u{1f600}').index);
try {
  let box = Object(1n);
  box++;
  console.log(box);
} catch (error) {
  console.log(error.name);
}
