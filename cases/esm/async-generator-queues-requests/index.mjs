async function* numbers() {
  try {
    console.log('received', yield Promise.resolve(1));
    yield 2;
  } finally {
    yield await 'cleanup';
  }
}
const generator = numbers();
const requests = [generator.next(), generator.next('a'), generator.return('end'), generator.next(), generator.next()];
console.log(await Promise.all(requests));
console.log(numbers, String(generator));
