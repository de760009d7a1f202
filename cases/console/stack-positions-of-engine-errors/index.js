const empty = {};
const actions = [() => empty.a.b, () => empty.run(), () => 1 + absent, () => new empty(), () => (empty.a.b = 1)];
for (const action of actions) {
  try {
    action();
  } catch (error) {
    console.log(error.stack.split('\n')[1]);
  }
}
