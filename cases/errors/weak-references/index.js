function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const target = { alive: true };
const registry = new FinalizationRegistry(() => {});
registry.register(target, 'held', target);
console.log(new WeakRef(target).deref(), String(registry), registry.unregister(target), registry.unregister(target));
attempt(() => new FinalizationRegistry());
