exports.x=2 as number;
