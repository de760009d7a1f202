// node:child_process. The asynchronous half needs streams, so it is loaded only when it is used.
const { execFileSync, execSync, spawnSync } = require('internal/child_process/sync');

const running = () => require('internal/child_process/async');

function promisifiable(fn) {
  return Object.defineProperty(fn, Symbol.for('nodejs.util.promisify.custom'), {
    value(...args) {
      let child;
      const promise = new Promise((resolve, reject) => {
        child = fn(...args, (error, stdout, stderr) => {
          if (error) reject(Object.assign(error, { stdout, stderr }));
          else resolve({ stdout, stderr });
        });
      });
      return Object.assign(promise, { child });
    },
  });
}

module.exports = {
  _forkChild: (fd) => require('internal/child_process/ipc').connectToParent(fd),
  get ChildProcess() { return running().ChildProcess; },
  exec: promisifiable(function exec(command, options, callback) {
    return running().exec(command, options, callback);
  }),
  execFile: promisifiable(function execFile(file, ...rest) {
    return running().execFile(file, ...rest);
  }),
  execFileSync,
  execSync,
  fork: (modulePath, args, options) => running().fork(modulePath, args, options),
  spawn: (file, args, options) => running().spawn(file, args, options),
  spawnSync,
};
