for (const name of ['plain', 'number', 'method', 'call']) {
  console.log(name, Object.keys(await import(`./${name}.cjs`)));
}
