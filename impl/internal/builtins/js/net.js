// node:net. gonode has no networking: only the tests of an address's form are real.

const { ipVersion } = internalBinding('url');

const isIP = (text) => ipVersion(`${text}`);

module.exports = Object.assign(require('internal/unsupported').standIn('net'), {
  isIP,
  isIPv4: (text) => isIP(text) === 4,
  isIPv6: (text) => isIP(text) === 6,
});
