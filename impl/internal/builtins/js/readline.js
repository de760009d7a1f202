// node:readline, without line editing: a terminal stays in its own line mode, and there is no history or completion.
const EventEmitter = require('events');
const { StringDecoder } = require('string_decoder');
const { coded } = require('internal/errors');
const { refusal } = require('internal/unsupported');

const LINE_END = internalBinding('release').has('UnicodeLineEnds') ? /\r\n|[\n\r\u2028\u2029]/ : /\r\n|[\n\r]/;

class Interface extends EventEmitter {
  #prompt;
  #answer = null; // the callback of an open question
  #decoder = new StringDecoder();
  #partial = '';
  #afterReturn = false; // the last chunk ended in "\r", so a "\n" next belongs to it

  constructor(input, output) {
    super();
    const options = typeof input?.on === 'function' ? { input, output } : input;
    this.input = options.input;
    this.output = options.output;
    this.terminal = false;
    this.#prompt = options.prompt ?? '> ';
    const listeners = Object.entries({
      data: (chunk) => this.#take(typeof chunk === 'string' ? chunk : this.#decoder.write(chunk)),
      end: () => {
        if (this.#partial) this.emit('line', this.#partial);
        this.close();
      },
      error: (error) => this.emit('error', error),
    });
    for (const [event, listener] of listeners) this.input.on(event, listener);
    this.once('close', () => listeners.forEach(([event, listener]) => this.input.removeListener(event, listener)));
    options.signal?.addEventListener('abort', () => this.close(), { once: true });
    this.input.resume();
  }

  #take(text) {
    if (this.#afterReturn && text.startsWith('\n')) text = text.slice(1);
    this.#afterReturn = text.endsWith('\r');
    const lines = text.split(LINE_END);
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop();
    for (const line of lines) {
      const answer = this.#answer;
      this.#answer = null;
      if (answer) answer(line);
      else this.emit('line', line);
    }
  }

  getPrompt() { return this.#prompt; }

  setPrompt(prompt) { this.#prompt = prompt; }

  prompt() {
    this.resume();
    this.output?.write(this.#prompt);
  }

  question(query, ...rest) {
    if (this.closed) throw coded('ERR_USE_AFTER_CLOSE', 'readline');
    const { signal } = rest[0] ?? {};
    if (signal?.aborted) return;
    const cancel = () => { this.#answer = null; };
    if (this.#answer === null) {
      signal?.addEventListener('abort', cancel, { once: true });
      this.#answer = (line) => {
        signal?.removeEventListener('abort', cancel);
        rest.at(-1)(line);
      };
    }
    this.resume();
    this.output?.write(query);
  }

  write(text) {
    this.resume();
    this.#take(String(text));
  }

  pause() {
    if (!this.paused) {
      this.input.pause();
      this.paused = true;
      this.emit('pause');
    }
    return this;
  }

  resume() {
    if (this.paused) {
      this.input.resume();
      this.paused = false;
      this.emit('resume');
    }
    return this;
  }

  close() {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    const lines = new (require('internal/stream/readable').Readable)({ objectMode: true, read() {} });
    this.on('line', (line) => lines.push(line));
    this.on('close', () => lines.push(null));
    this.on('error', (error) => lines.destroy(error));
    return lines[Symbol.asyncIterator]();
  }
}

module.exports = {
  Interface,
  ...require('internal/cursor'),
  createInterface: (input, output) => new Interface(input, output),
  emitKeypressEvents: refusal('readline.emitKeypressEvents'),
  get promises() { return require('readline/promises'); },
};
