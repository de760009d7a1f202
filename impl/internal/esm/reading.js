// Reading a module's file. Node does it through the public fs module, and tools rely on that.
const binding = internalBinding('esm');
const { loaded } = internalBinding('builtins');
const { has } = internalBinding('release');

const patches = () => require('internal/modules/cjs/patched_fs');
const toURL = (url) => new (require('internal/url').URL)(url);
const followsPatches = has('ImportFollowsPatchedFS');

// What replaced fs.readFileSync when each of its users first needed it, or null.
const kept = { __proto__: null };

function patchedReader(user) {
  if (followsPatches || !(user in kept)) kept[user] = loaded('fs') ? patches().patchedReadSync() : null;
  return kept[user];
}

// Gives text or bytes. Where import is asynchronous, only require() and CommonJS read this way.
function readNow(url, mayWait) {
  const reader = patchedReader('load');
  if (reader === null || (mayWait && !has('ImportReadsSynchronously'))) return binding.read(url);
  return reader(toURL(url));
}

function readCommonJS(url) {
  const reader = patchedReader('commonjs');
  return reader === null ? binding.read(url) : reader(toURL(url), 'utf8');
}

// Gives a promise of the bytes if fs.promises.readFile is patched, and otherwise of undefined when a read would end.
function readLater(url) {
  const reader = loaded('fs/promises') ? patches().patchedRead() : null;
  return reader === null ? new primordials.Promise(binding.afterIO) : reader(toURL(url));
}

module.exports = { patchedReader, readCommonJS, readLater, readNow };
