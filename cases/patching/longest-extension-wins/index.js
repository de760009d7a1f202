for (const extension of ['.conf', '.test.conf']) {
  require.extensions[extension] = (target) => (target.exports = extension);
}
console.log(require('./a.test.conf'), require('./a.other.conf'), require('./.conf'));
