// Starts a thread in any role, and relays its standard streams. child.js is the other side.

const binding = internalBinding('thread');
const { serialize } = require('internal/thread/clone');
const { Endpoint } = require('internal/thread/endpoint');
const self = require('internal/thread/self');
const { Source, Sink } = require('internal/thread/stdio');

const NAMES = ['stdin', 'stdout', 'stderr'];

// Settings: role, args, execArgv, env (an object, or null to share this thread's), ownEnv, keepsFiles, stackSizeMb,
// transferList, captured (whether each standard stream is the caller's to use), and `setup`, which child.js gets.
// The owner has onOnline(), onError(thrown) and onExit(status).
class Thread {
  #handle;
  #owner;
  #control;
  #streams;

  constructor({ role, args, execArgv = null, env, ownEnv = false, keepsFiles = false, ...rest }, owner) {
    const { captured = [], stackSizeMb = 4, setup, transferList } = rest;
    const environ = env && Object.entries(env).map(([name, value]) => `${name}=${value}`);
    this.#handle = binding.prepare({ role, args, execArgv, environ, ownEnv, keepsFiles, stackSizeMb });
    const inherited = { title: process.title, environmentData: self.environmentData, hasInput: captured[0] };
    const message = serialize({ ...setup, ...inherited }, transferList);
    const ends = binding.start(this.#handle, message, (status, failure) => this.#exited(status, failure));
    this.id = ends.id;
    this.publicEnd = ends.public;
    this.#owner = owner;
    this.#control = new Endpoint(ends.control, { onMessage: (note) => this.#hear(note) }, role === 'hooks').start();
    const output = (fd) => new Source(this.#control, fd, captured[fd] ? null : () => process[NAMES[fd]]);
    this.#streams = [captured[0] ? new Sink(this.#control, 0) : null, output(1), output(2)];
  }

  stream(fd) { return this.#streams[fd]?.stream ?? null; }

  ref(referenced) { binding[referenced ? 'ref' : 'unref'](this.#handle); }

  terminate() { binding.terminate(this.#handle); }

  ask(question) { return binding.ask(this.#handle, question); }

  askLater(question, onAnswer) { binding.askLater(this.#handle, question, onAnswer); }

  #hear(note) {
    if (note.fd !== undefined) this.#streams[note.fd].hear(note);
    else if (note.online) this.#owner.onOnline?.();
    else if (note.thrown) this.#owner.onError(require('internal/thread/thrown').revive(note.thrown));
    else this.#owner.onError(require('internal/errors').coded('ERR_WORKER_UNSERIALIZABLE_ERROR'));
  }

  #exited(status, failure) {
    this.#control.drain();
    this.#control.close();
    this.#streams[1].hear({ chunk: null });
    this.#streams[2].hear({ chunk: null });
    if (failure) require('internal/tasks').attempt(() => this.#owner.onError(new Error(failure)), []);
    this.#owner.onExit(status);
  }
}

module.exports = { Thread };
