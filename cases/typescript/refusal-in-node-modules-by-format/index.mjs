for (const specifier of ['typeless/a.ts', 'typeless/b.mts', 'typeless/c.cts', 'typed/d.ts']) {
  await import(specifier).catch((error) => console.log(error.code, error.message));
}
