console.log(__filename, require('plugin'));
