const fs = require('node:fs');

const show = (error) => console.log(error.name, error.code, error.message);
fs.mkdirSync('folder');
try {
  fs.cpSync('folder', 'copy');
} catch (error) {
  show(error);
}
(async () => {
  await fs.promises.cp('folder', 'copy').catch(show);
  await fs.promises.cp('folder', 'folder/inside', { recursive: true }).catch(show);
  await fs.promises.rm('folder').catch(show);
})();
