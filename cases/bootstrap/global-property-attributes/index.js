for (const name of ['global', 'process', 'Buffer', 'console', 'setTimeout', 'queueMicrotask', 'URL']) {
  const { enumerable, configurable, get } = Object.getOwnPropertyDescriptor(globalThis, name);
  console.log(name, { enumerable, configurable, accessor: Boolean(get) });
}
globalThis.Buffer = 'replaced';
console.log(Buffer, typeof require('buffer').Buffer);
