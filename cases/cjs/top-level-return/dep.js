exports.target = new.target;
if (exports) return 'ignored';
exports.late = true;
