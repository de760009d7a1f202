require.extensions['.txt'] = (target) => {
  target.exports = 'from the handler';
};
console.log(require('./note.txt'));
