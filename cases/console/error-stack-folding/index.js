const frames = (...names) => names.map((name) => `\n    at ${name} (app.js:1:1)`).join('');
const withStack = (error, tail) => Object.assign(error, { stack: `Error: ${error.message}${tail}` });

const shared = frames('a', 'b', 'c', 'd', 'e');
console.log(withStack(new Error('outer', { cause: withStack(new Error('inner'), frames('z') + shared) }), shared));
console.log(withStack(new Error('deep'), frames('ping', 'pong').repeat(6) + frames('main')));
