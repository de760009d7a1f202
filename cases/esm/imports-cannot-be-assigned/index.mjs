import { value } from './value.mjs';

const writes = {
  plain: () => (value = console.log('right side')),
  compound: () => (value += 1),
  increment: () => value++,
  array: () => ([value] = [2]),
  shorthand: () => ({ value } = { value: 2 }),
  shortCircuit: () => (value ||= 2),
  loop() {
    for (value of [2]);
  },
};
for (const [name, write] of Object.entries(writes)) {
  try {
    console.log(name, write());
  } catch (error) {
    console.log(name, error.name, error.message);
  }
}
