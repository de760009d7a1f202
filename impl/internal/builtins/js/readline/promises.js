// node:readline/promises.
const readline = require('readline');
const { refusal } = require('internal/unsupported');

class Interface extends readline.Interface {
  question(query, { signal } = {}) {
    return new Promise((resolve, reject) => {
      const cancel = () => reject(require('internal/abort_error').abortError(signal));
      if (signal?.aborted) cancel();
      signal?.addEventListener('abort', cancel, { once: true });
      super.question(query, { signal }, (line) => {
        signal?.removeEventListener('abort', cancel);
        resolve(line);
      });
    });
  }
}

const Readline = refusal('readline/promises.Readline');

module.exports = { Interface, Readline, createInterface: (input, output) => new Interface(input, output) };
