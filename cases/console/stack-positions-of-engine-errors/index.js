function locate(action) {
  try {
    action();
  } catch (error) {
    console.log(error.stack.match(/index\.js:\d+:\d+/)[0]);
  }
}

const empty = {};
locate(() => empty.a.b);
locate(() => empty.run());
locate(() => 1 + absent);
locate(() => new empty());
locate(() => (empty.a.b = 1));
