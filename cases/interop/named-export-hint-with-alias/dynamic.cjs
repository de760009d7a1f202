Object.assign(exports, { hidden: 1 });
