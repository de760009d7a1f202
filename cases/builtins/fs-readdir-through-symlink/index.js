const fs = require('fs');

const show = (label, entries) =>
  console.log(label, entries.map((entry) => (entry.name ? `${entry.parentPath}/${entry.name}` : entry)).sort());

(async () => {
  for (const withFileTypes of [false, true]) {
    const options = { recursive: true, withFileTypes };
    show('sync', fs.readdirSync('tree', options));
    show('callback', await require('util').promisify(fs.readdir)('tree', options));
    show('promise', await fs.promises.readdir('tree', options));
  }
  const entries = [];
  for await (const entry of fs.opendirSync('tree', { recursive: true })) entries.push(entry);
  show('opendir', entries);
})();
