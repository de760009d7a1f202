const { isNativeError } = require('util').types;

class Late extends DOMException {
  extra = 1;
}
for (const error of [new DOMException('m', 'AbortError'), new Late('m', 'TimeoutError'), AbortSignal.abort().reason]) {
  console.log(`${isNativeError(error)} ${error.constructor.name} ${error.code} ${Object.getOwnPropertyNames(error)}`);
  console.log(error.stack.split('\n')[0]);
}
