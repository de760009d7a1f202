// node:crypto. gonode has no algorithms, and says so to the packages that ask for the list while they load.

module.exports = Object.assign(require('internal/unsupported').standIn('crypto'), {
  getCiphers: () => [],
  getHashes: () => [],
});
