for (const name of ['./static.mjs', './dynamic.mjs', './named-source.mjs']) {
  await import(name).catch((error) => console.log(name, error.name, error.code));
}
