process.env.NUMBER = 1;
console.log(process.env.GREETING + ' ' + typeof process.env.NUMBER);
