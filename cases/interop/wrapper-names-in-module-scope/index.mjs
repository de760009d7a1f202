const sources = [
  'exports.a = 1;',
  '__dirname;',
  '__filename;',
  'other;',
  'try { require; } catch (error) { console.log(error.message); }',
  'await 1; require;',
];

for (const source of sources) {
  try {
    await import(`data:text/javascript,${encodeURIComponent(source)}`);
    console.log(source, '-> accepted');
  } catch (error) {
    console.log(source, '->', error.name, error.message);
  }
}
