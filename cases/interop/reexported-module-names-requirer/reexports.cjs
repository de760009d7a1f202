try {
  module.exports = require('./waits.mjs');
} catch (error) {
  console.log(error.message);
}
