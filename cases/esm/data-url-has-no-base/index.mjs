const sources = [
  'import "node:path";',
  'import "path";',
  'import "./index.mjs";',
  'import "pkg";',
];

for (const source of sources) {
  try {
    await import(`data:text/javascript,${encodeURIComponent(source)}`);
    console.log(source, '-> accepted');
  } catch (error) {
    console.log(source, '->', error.name, error.message);
  }
}
