const inner = { value: 2 };
Object.defineProperty(exports, 'value', { value: 1 });
Object.defineProperty(exports, 'forwarded', { enumerable: true, get: function () { return inner.value; } });
Object.defineProperty(exports, 'method', { enumerable: true, get() { return inner['value']; } });
Object.defineProperty(exports, 'arrow', { enumerable: true, get: () => inner.value });
Object.defineProperty(exports, 'computed', { enumerable: true, get() { return inner.value + 1; } });
Object.defineProperty(exports, 'writable', { writable: true, value: 3 });
