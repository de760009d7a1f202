// The first line is left alone, as tracing may shift its columns.
const tools = {
  make() {
    return new Error('here');
  },
};
console.log(tools.make().stack.split('\n').slice(0, 3).join('\n'));
