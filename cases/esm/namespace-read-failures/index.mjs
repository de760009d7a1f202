import * as self from './index.mjs';

export function recurse() {
  self.recurse();
}

const attempts = {
  recurse,
  loop() { for (const name in self) console.log(name); },
  keys() { return { ...self }; },
  stringify() { return { ...self }; },
  list() { return Object.keys(self); },
};
for (const [name, attempt] of Object.entries(attempts)) {
  try {
    attempt();
  } catch (error) {
    console.log(name, `${error}`);
  }
}

export let late;
