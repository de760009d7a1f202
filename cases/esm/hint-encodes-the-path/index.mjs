for (const specifier of ['./50%25 off', 'pkg/a b', `${import.meta.dirname}/other`, new URL('other', import.meta.url)]) {
  await import(specifier).catch((error) => console.log(error.message));
}
