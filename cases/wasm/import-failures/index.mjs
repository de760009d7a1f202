for (const name of ['text', 'missing', 'reserved', 'trap']) {
  console.log(name, await import(`./${name}.wasm`).then(Object.keys, (error) => `${error}`));
}
