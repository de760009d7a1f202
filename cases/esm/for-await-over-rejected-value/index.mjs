function* downloads() {
  try {
    yield Promise.resolve('first');
    yield Promise.reject(new Error('second failed'));
  } finally {
    console.log('closed');
  }
}

try {
  for await (const item of downloads()) console.log(item);
} catch (error) {
  console.log(error.message);
}
