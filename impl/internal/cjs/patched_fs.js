// Node's loader reads files through the public fs module, and tools rely on that. Until something has loaded fs,
// nothing can have patched it, and the loader takes the short way through Go.
const fs = require('fs');
const { replaceRealpath } = internalBinding('cjs');

// fs loads this file as its last step, so nothing is patched yet.
const original = fs.realpathSync;
const { readFileSync } = fs;
let adopted = original;

exports.adoptRealpath = () => {
  if (fs.realpathSync === adopted) return;
  adopted = fs.realpathSync;
  replaceRealpath(adopted === original ? undefined : (path) => fs.realpathSync(path, {}));
};

exports.read = (filename) => fs.readFileSync(filename, 'utf8');

// These give null unless the function is patched. fs/promises notes its own readFile here as it loads.
exports.patchedReadSync = () => (fs.readFileSync === readFileSync ? null : fs.readFileSync);
exports.patchedRead = () => (fs.promises.readFile === exports.readFile ? null : fs.promises.readFile);
