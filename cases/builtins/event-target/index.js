const target = new EventTarget();
const listener = (event) => console.log('function', event.detail, event.target === target, event.eventPhase);
target.addEventListener('save', listener);
target.addEventListener('save', listener);
target.addEventListener('save', { handleEvent: (event) => event.preventDefault() }, { once: true });
target.addEventListener('save', (event) => event.stopImmediatePropagation());
target.addEventListener('save', () => console.log('never reached'));
for (const detail of [1, 2]) console.log(target.dispatchEvent(new CustomEvent('save', { detail, cancelable: true })));
console.log(target, String(new Event('x')));
