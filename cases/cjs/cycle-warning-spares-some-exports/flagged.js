exports.__esModule = true;
console.log(require('./flagged').missing);
