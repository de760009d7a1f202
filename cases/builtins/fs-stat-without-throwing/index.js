const fs = require('node:fs');

for (const path of ['missing', 'index.js/below']) {
  try {
    console.log(path, fs.statSync(path, { throwIfNoEntry: false }), fs.existsSync(path));
  } catch (error) {
    console.log(path, error.code);
  }
}
