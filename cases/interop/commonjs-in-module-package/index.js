// Written for CommonJS.
module.exports = {};
