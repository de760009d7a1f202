const fs = require('fs');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

fs.writeFileSync('gone.json', '"loaded"');
require('./gone');
fs.unlinkSync('gone.json');
attempt(() => require('./gone'));
delete require.cache[`${__dirname}/gone.json`];
attempt(() => require('./gone'));
