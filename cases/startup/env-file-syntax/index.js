for (const name of ['PLAIN', 'SPACED', 'EXPORTED', 'DOUBLE', 'SINGLE', 'BACKTICK', 'LINES', 'EMPTY', 'EQUALS']) {
  console.log(name, JSON.stringify(process.env[name]));
}
