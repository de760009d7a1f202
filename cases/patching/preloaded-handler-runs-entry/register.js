const fs = require('fs');

require.extensions['.say'] = (target, filename) => {
  const text = fs.readFileSync(filename, 'utf8').trim();
  target._compile(`console.log(${JSON.stringify(text)}, __filename, require.main === module);`, filename);
};
