const __exportStar = (from, to) => Object.assign(to, from);
__exportStar(require('./source.cjs'), exports);
