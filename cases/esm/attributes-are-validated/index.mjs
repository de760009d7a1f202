const attempts = [
  ['./data.json', {}],
  ['./code.mjs', { type: 'json' }],
  ['./code.mjs', { type: 'css' }],
  ['./code.mjs', { type: 'javascript' }],
  ['./data.json', { type: 'json', extra: 'yes' }],
];
for (const [specifier, attributes] of attempts) {
  await import(specifier, { with: attributes }).then(console.log, (error) => console.log(error.code, error.message));
}
