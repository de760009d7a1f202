// node:readline/promises.
const readline = require('readline');
const { unsupported } = require('internal/errors');

class Interface extends readline.Interface {
  question(query) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

function Readline() {
  throw unsupported('readline/promises.Readline');
}

module.exports = { Interface, Readline, createInterface: (input, output) => new Interface(input, output) };
