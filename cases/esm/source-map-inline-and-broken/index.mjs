for (const name of ['inline', 'missing', 'malformed']) {
  const { error } = await import(`./${name}.mjs`);
  console.log(error.stack.split('\n')[1]);
}
