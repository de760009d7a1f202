// node:readline/promises.
const readline = require('readline');
const { refusal } = require('internal/unsupported');

class Interface extends readline.Interface {
  question(query) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

const Readline = refusal('readline/promises.Readline');

module.exports = { Interface, Readline, createInterface: (input, output) => new Interface(input, output) };
