const fs = require('node:fs');

const show = (error) => console.log(error.code, error.message);
require('node:child_process').execFileSync('mkfifo', ['pipe']);
for (const args of [['pipe', 'copy'], ['index.js', 'copy', { filter: async () => false }]]) {
  try {
    fs.cpSync(...args);
  } catch (error) {
    show(error);
  }
}
fs.promises.cp('pipe', 'copy').catch(show);
