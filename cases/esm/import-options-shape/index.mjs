for (const options of [undefined, {}, null, 'json', { with: 1 }, { with: { type: 1 } }]) {
  await import('node:os', options).then(
    () => console.log(options, 'accepted'),
    (error) => console.log(options, error.name, error.message),
  );
}
