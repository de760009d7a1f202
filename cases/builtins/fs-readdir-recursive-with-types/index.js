const fs = require('node:fs');

console.log(fs.mkdirSync('tree/b/c', { recursive: true }) !== undefined, fs.mkdirSync('tree/b', { recursive: true }));
fs.writeFileSync('tree/a', '');
console.log(fs.readdirSync('tree', { recursive: true }).sort());
for (const entry of fs.readdirSync('tree', { recursive: true, withFileTypes: true })) {
  console.log({ ...entry }, entry.isDirectory());
}
(async () => {
  const dir = await fs.promises.opendir('tree/b');
  for await (const entry of dir) console.log(entry.name);
  await dir.close().catch((error) => console.log(error.code));
})();
