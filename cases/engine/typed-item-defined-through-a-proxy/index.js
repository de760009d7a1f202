const array = new Uint8Array([1, 2]);
Object.defineProperty(new Proxy(array, {}), 0, {});
console.log(`${array}`);
