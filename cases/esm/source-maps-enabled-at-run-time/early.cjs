// Generated.
module.exports = () => new Error();
//# sourceMappingURL=shared.map
