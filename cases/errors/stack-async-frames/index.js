async function inner() {
  await null;
  throw new Error('late');
}

async function outer() {
  await inner();
}

outer().catch((error) => console.log(error.stack.split('\n').filter((line) => !line.includes('node:'))));
