(async () => {
  for (const url of ['https://example.invalid/a.mjs', 'data:,1']) {
    await import(url).catch((error) => console.log(error.code, error.message));
  }
})();
