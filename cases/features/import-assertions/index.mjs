import data from './data.json' assert { type: 'json' };

console.log(data.text);
