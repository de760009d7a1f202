let deep = [];
for (let i = 0; i < 100000; i++) deep = [deep];
for (const value of [
  function named() {}, Symbol('s'), new Proxy({}, {}), Promise.resolve(), new WeakMap(), new Map([[1, [new WeakSet()]]]),
  { get broken() { throw new URIError('from a getter'); } }, deep,
]) {
  try {
    structuredClone(value);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
