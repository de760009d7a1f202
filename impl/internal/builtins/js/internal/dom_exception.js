// DOMException.

const { exposeInterface } = require('internal/webidl');

// The names that have a legacy code, which is their position from 1, as Web IDL lists them.
const CODED = ['IndexSize', 'DOMStringSize', 'HierarchyRequest', 'WrongDocument', 'InvalidCharacter', 'NoDataAllowed',
  'NoModificationAllowed', 'NotFound', 'NotSupported', 'InUseAttribute', 'InvalidState', 'Syntax',
  'InvalidModification', 'Namespace', 'InvalidAccess', 'Validation', 'TypeMismatch', 'Security', 'Network', 'Abort',
  'URLMismatch', 'QuotaExceeded', 'Timeout', 'InvalidNodeType', 'DataClone'];

const CLONE = internalBinding('release').has('ClonesWebObjects') &&
  { module: 'internal/dom_exception', copy: ({ message, name, stack }) => ({ message, name, stack }) };

const IS_ERROR = internalBinding('release').has('DOMExceptionIsError');
const states = new WeakMap();

class DOMException {
  constructor(message = '', options = 'Error') {
    const settings = typeof options === 'object' && options !== null ? options : { name: options };
    const made = IS_ERROR ? Reflect.construct(Error, [], new.target) : this;
    states.set(made, { message: `${message}`, name: `${settings.name}` });
    Error.captureStackTrace(made, new.target);
    if (CLONE) require('internal/thread/hosts').set(made, CLONE);
    if ('cause' in settings) {
      Object.defineProperty(made, 'cause', { configurable: true, writable: true, value: settings.cause });
    }
    return made;
  }

  get name() { return states.get(this).name; }

  get message() { return states.get(this).message; }

  get code() { return CODED.findIndex((name) => `${name}Error` === states.get(this).name) + 1; }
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
