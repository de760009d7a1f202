// DOMException.

const { exposeInterface } = require('internal/webidl');

// The names that have a legacy code, which is their position from 1, as Web IDL lists them.
const CODED = ['IndexSize', 'DOMStringSize', 'HierarchyRequest', 'WrongDocument', 'InvalidCharacter', 'NoDataAllowed',
  'NoModificationAllowed', 'NotFound', 'NotSupported', 'InUseAttribute', 'InvalidState', 'Syntax',
  'InvalidModification', 'Namespace', 'InvalidAccess', 'Validation', 'TypeMismatch', 'Security', 'Network', 'Abort',
  'URLMismatch', 'QuotaExceeded', 'Timeout', 'InvalidNodeType', 'DataClone'];

const CLONE = internalBinding('release').has('ClonesWebObjects') &&
  { module: 'internal/dom_exception', copy: ({ message, name, stack }) => ({ message, name, stack }) };

class DOMException {
  #name;
  #message;

  constructor(message = '', options = 'Error') {
    const settings = typeof options === 'object' && options !== null ? options : { name: options };
    this.#message = `${message}`;
    this.#name = `${settings.name}`;
    Error.captureStackTrace(this, new.target);
    if (CLONE) require('internal/thread/hosts').set(this, CLONE);
    if ('cause' in settings) {
      Object.defineProperty(this, 'cause', { configurable: true, writable: true, value: settings.cause });
    }
  }

  get name() { return this.#name; }

  get message() { return this.#message; }

  get code() { return CODED.findIndex((name) => `${name}Error` === this.#name) + 1; }
}
Object.setPrototypeOf(DOMException.prototype, Error.prototype);
exposeInterface(DOMException);

CODED.forEach((name, i) => {
  const words = name.replace('InUse', 'Inuse').replace(/(?<=[a-z]|URL)(?=[A-Z])/g, '_');
  for (const holder of [DOMException, DOMException.prototype]) {
    Object.defineProperty(holder, `${words.toUpperCase()}_ERR`, { enumerable: true, value: i + 1 });
  }
});

const unpack = ({ message, name, stack }) => Object.assign(new DOMException(message, name), { stack });

module.exports = { DOMException, unpack };
