module.exports = 1 + 2 as number * 3;
