(async () => {
  for await (const byte of new Uint8Array([1, 2])) console.log(`${byte}`);
})();
