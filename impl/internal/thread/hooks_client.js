// module.register and --experimental-loader, as the main realm sees them. The hooks run in hooks_server.js.

const { ArrayPrototypeJoin, ArrayPrototypeMap, JSONStringify, ObjectAssign, Promise } = primordials;
const binding = internalBinding('esm');
const release = internalBinding('release');
const { coded } = require('internal/errors');
const { serialize, deserialize } = require('internal/thread/clone');
const { Thread } = require('internal/thread/spawn');
const steps = require('internal/modules/esm/steps');

const UNSETTLED_STATUS = 13;

let remote;
let deprecated = false;

function open(answer) {
  const { failed, value } = deserialize(answer);
  if (failed) throw require('internal/thread/thrown').revive(value);
  return value;
}

function ask(question, mayWait, transferList) {
  const message = serialize(question, transferList);
  if (mayWait) return askLater(message);
  const answer = remote.ask(message);
  if (answer === null) {
    if (!release.has('UnsettledHookThrows')) process.exit(UNSETTLED_STATUS);
    throw ObjectAssign(coded('ERR_ASYNC_LOADER_REQUEST_NEVER_SETTLED'), { details: question });
  }
  return typeof answer === 'number' ? process.exit(answer) : open(answer);
}

async function askLater(message) {
  return open(await new Promise((resolve) => { remote.askLater(message, resolve); }));
}

const proxy = {
  resolve: (specifier, parentURL, attributes, mayWait) =>
    ask({ method: 'resolve', args: [specifier, parentURL, attributes] }, mayWait),
  load: (url, format, attributes, mayWait) => ask({ method: 'load', args: [url, format, attributes] }, mayWait),
};

function warnOfLoaderFlag(loaders) {
  const calls = ArrayPrototypeMap(loaders, (loader) => {
    const quoted = JSONStringify(loader).slice(1, -1).replace(/[^\w./\\"@-]/gu, primordials.encodeURIComponent);
    return `register("${quoted.replaceAll('\\', '%5C')}", pathToFileURL("./"));`;
  });
  const { message } = coded('/loader-flag', ArrayPrototypeJoin(calls, ' '));
  process.emitWarning(message, 'ExperimentalWarning');
}

// Starts the hooks' thread with the loaders of the command line. It does not keep this one alive.
function start() {
  if (remote || binding.isHooksRealm) return;
  const onError = (error) => { throw error; };
  remote = new Thread({ role: 'hooks', args: [], env: process.env }, { onError, onExit: (code) => process.exit(code) });
  remote.ref(false);
  steps.hooks.async = proxy;
  const loaders = internalBinding('options').get('--experimental-loader');
  if (loaders.length === 0) return;
  warnOfLoaderFlag(loaders);
  const parentURL = binding.fileURL(require('path').join(process.cwd(), '/'));
  for (let i = 0; i < loaders.length; i++) ask({ method: 'register', args: [loaders[i], parentURL] }, false);
}

function register(specifier, parentURL = undefined, options) {
  if (release.has('RegisterDeprecated') && !deprecated) {
    deprecated = true;
    process.emitWarning(coded('/register-deprecated').message, 'DeprecationWarning', 'DEP0205');
  }
  if (typeof parentURL === 'object' && parentURL !== null && !(parentURL.href && parentURL.protocol)) {
    options = parentURL;
    ({ parentURL } = options);
  }
  const args = [`${specifier}`, `${parentURL ?? 'data:'}`, options?.data];
  if (binding.isHooksRealm) {
    require('internal/thread/hooks_server').register(args[0], args[1], args[2]);
    return;
  }
  start();
  ask({ method: 'register', args }, false, options?.transferList);
}

module.exports = { start, register };
