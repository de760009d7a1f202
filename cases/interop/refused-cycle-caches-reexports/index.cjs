try {
  require('./importer.mjs');
} catch (error) {
  console.log(error.code, Object.keys(require.cache));
}
module.exports = require('./reexported.cjs');
