const successor = internalBinding('release').has('SysWarningNamesScheme') ? '`node:util`' : 'util';
require('internal/process/warning').deprecate(`sys is deprecated. Use ${successor} instead.`, 'DEP0025');

module.exports = require('util');
