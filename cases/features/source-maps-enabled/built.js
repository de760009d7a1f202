// Generated.
module.exports = new Error('mapped');
//# sourceMappingURL=built.js.map
