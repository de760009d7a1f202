function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const api = { nested: {}, list: [1], make: () => 1 };
class Shape {}
attempt(() => api.nested.run());
attempt(() => api.list[0]());
attempt(() => api.make()());
attempt(() => new api.make());
attempt(() => Shape());
attempt(() => [...api.nested]);
attempt(() => api instanceof api.nested);
attempt(() => api.list.map(5));
