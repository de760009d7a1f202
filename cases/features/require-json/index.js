console.log(require('./data.json').text);
