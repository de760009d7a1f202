for (const specifier of ['./beside', './above']) {
  await import(specifier).catch((error) => console.log(error.message));
}
