const frames = (error, count) => error.stack.split('\n').slice(0, count + 1).join('\n');

[1].forEach(() => console.log(frames(new Error('each'), 3)));
Array.from([1], () => console.log(frames(new Error('from'), 3)));
new Promise(() => console.log(frames(new Error('executor'), 3)));
