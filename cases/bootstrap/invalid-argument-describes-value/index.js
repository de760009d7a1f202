const values = [undefined, null, 1n, 'x'.repeat(40), Symbol('s'), [], new Map(), Object.create(null), -0];
for (const value of values) {
  try {
    process.nextTick(value);
  } catch (error) {
    console.log(error.message);
  }
}
