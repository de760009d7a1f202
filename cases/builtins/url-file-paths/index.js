const { fileURLToPath, pathToFileURL } = require('url');
const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

for (const path of ['/a b/#1?.js', '/100%/é/', '/a\\b\n', '/a/../b']) {
  const url = pathToFileURL(path);
  console.log(url.href, JSON.stringify(fileURLToPath(url)));
}
attempt(() => fileURLToPath('file://localhost/a?query#hash'));
attempt(() => fileURLToPath('https://example.com/a'));
attempt(() => fileURLToPath('file:///a%2Fb'));
attempt(() => fileURLToPath(7));
