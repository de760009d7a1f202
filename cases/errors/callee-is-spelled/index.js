function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const api = { size: 1, make: () => ({}) };
const key = 'absent';
attempt(() => api.size());
attempt(() => api[key]());
attempt(() => api.make(1, 2).run());
attempt(() => (0, api.absent)());
attempt(() => new api.make());
class Shape {}
attempt(() => Shape());
