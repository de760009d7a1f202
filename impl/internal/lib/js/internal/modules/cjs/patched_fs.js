// Node's loader reads files through the public fs module, and tools rely on that. Until something has loaded fs,
// nothing can have patched it, and the loader takes the short way through Go.
const { FunctionPrototypeToString, StringPrototypeIncludes } = primordials;
const fs = require('fs');
const { replaceRealpath } = internalBinding('cjs');

// fs may have been patched before this file loads, so its own function is known by its text.
const isOwn = (fn) => StringPrototypeIncludes(internalBinding('builtins').source('fs'), FunctionPrototypeToString(fn));
let adopted;

exports.adoptRealpath = () => {
  if (fs.realpathSync === adopted) return;
  adopted = fs.realpathSync;
  replaceRealpath(isOwn(adopted) ? undefined : (path) => fs.realpathSync(path, {}));
};

exports.read = (filename) => fs.readFileSync(filename, 'utf8');
