console.log(require('./a%20b'), require('./a b'), require('./café#1?'));
try {
  require(`file://${__dirname}/a b.js`);
} catch (error) {
  console.log(error.code);
}
