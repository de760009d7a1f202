// node:constants, the old flat list. Those of crypto and dlopen are left out with their features.
const { errno, priority, signals } = require('os').constants;

module.exports = Object.freeze({ ...errno, ...priority, ...signals, ...require('internal/fs/constants') });
