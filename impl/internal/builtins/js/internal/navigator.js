// The global `navigator`, by which portable code tells runtimes apart.
class Navigator {
  get hardwareConcurrency() { return require('os').availableParallelism(); }

  get language() { return 'en-US'; }

  get languages() { return [this.language]; }

  get platform() { return process.platform === 'darwin' ? 'MacIntel' : `Linux ${require('os').machine()}`; }

  get userAgent() { return `Node.js/${parseInt(process.versions.node, 10)}`; }
}

exports.navigator = new Navigator();
