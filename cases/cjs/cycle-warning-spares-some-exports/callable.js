module.exports = () => {};
console.log(require('./callable').missing);
