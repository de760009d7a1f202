const pending = import({ toString: () => (console.log('coerced'), './value.mjs') });
console.log('returned', pending instanceof Promise);
console.log((await pending) === (await import(new URL('./value.mjs', import.meta.url))));
await import(Symbol('name')).catch((error) => console.log(error.name, error.message));
await import(undefined).catch((error) => console.log(error.code, error.message));
