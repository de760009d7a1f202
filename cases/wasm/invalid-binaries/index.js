const header = [0, 97, 115, 109, 1, 0, 0, 0];
for (const bytes of [[], [1, 2, 3, 4], [...header.slice(0, 4), 2, 0, 0, 0]]) {
  try {
    new WebAssembly.Module(new Uint8Array(bytes));
  } catch (error) {
    console.log(error.name, error.message);
  }
}
for (const rest of [[], [1], [1, 200, 1], [2, 5, 255, 255, 255, 255, 15], [7, 5, 1, 1, 97, 0, 0], [99, 0]]) {
  console.log(rest, WebAssembly.validate(new Uint8Array([...header, ...rest])));
}
WebAssembly.compile(new Uint8Array(8)).catch((error) => console.log(error instanceof WebAssembly.CompileError, error.message));
