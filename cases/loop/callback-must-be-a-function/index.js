function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

for (const schedule of [setTimeout, setInterval, setImmediate, queueMicrotask]) attempt(() => schedule('1 + 1'));
