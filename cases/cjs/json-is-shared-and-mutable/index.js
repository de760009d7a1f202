require('./data').added = true;
console.log(require('./data.json'), require('./data').inherited);
