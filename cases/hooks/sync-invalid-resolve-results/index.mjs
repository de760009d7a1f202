import { registerHooks } from 'node:module';

const results = {
  nothing: undefined,
  unfinished: { url: 'node:os' },
  numeric: { url: 1, shortCircuit: true },
  promise: Promise.resolve({ url: 'node:os', shortCircuit: true }),
};
registerHooks({ resolve: (specifier) => results[specifier] });
for (const name of Object.keys(results)) {
  await import(name).catch((error) => console.log(name, error.code, error.message));
}
