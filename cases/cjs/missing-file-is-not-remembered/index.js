const fs = require('fs');

try {
  require('./late');
} catch (error) {
  console.log(error.code);
}
fs.writeFileSync('late.js', 'module.exports = "found";');
console.log(require('./late'));
