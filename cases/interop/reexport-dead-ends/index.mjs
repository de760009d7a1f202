for (const name of ['json', 'builtin', 'missing', 'self']) {
  console.log(name, Object.keys(await import(`./${name}.cjs`)));
}
