const fs = require('node:fs');

fs.mkdirSync('folder/inner', { recursive: true });
try {
  fs.rmdirSync('folder', { recursive: true });
} catch (error) {
  console.log(error.code, error.message);
}
console.log(fs.existsSync('folder'));
