for (const attributes of [{ colour: 'red' }, { type: 'css' }]) {
  await import('data:text/css,', { with: attributes }).catch((error) => console.log(error.code, error.message));
}
