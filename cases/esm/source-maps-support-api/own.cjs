exports.own = true;
//# sourceMappingURL=shared.map
