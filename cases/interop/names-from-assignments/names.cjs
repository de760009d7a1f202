exports.dot = 1;
module.exports['not an identifier'] = 2;
exports.chained = exports.too = 3;
if (false) exports.unreached = 4;
((exports) => (exports.shadowed = 5))({});
const alias = exports;
alias.aliased = 6;
exports['com' + 'puted'] = 7;
Object.assign(exports, { assigned: 8 });
