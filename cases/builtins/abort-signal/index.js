const controller = new AbortController();
const either = AbortSignal.any([controller.signal, new AbortController().signal]);
controller.signal.onabort = (event) => console.log(event.type, event.isTrusted);
either.addEventListener('abort', () => console.log('follower', either.reason === controller.signal.reason));
controller.abort();
controller.abort('ignored');

const { reason } = controller.signal;
console.log(controller, reason instanceof DOMException, reason instanceof Error, String(reason), reason.code);
const timeout = AbortSignal.timeout(1);
setTimeout(() => console.log(timeout.reason.name, timeout.reason.code === DOMException.TIMEOUT_ERR), 30);
