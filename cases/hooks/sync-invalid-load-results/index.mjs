import { registerHooks } from 'node:module';

const results = {
  unfinished: { format: 'module', source: '' },
  source: { format: 'module', source: 1, shortCircuit: true },
  format: { format: 1, source: '', shortCircuit: true },
  unknown: { format: 'yaml', source: '', shortCircuit: true },
};
registerHooks({ load: (url) => results[url.slice('test:'.length)] });
for (const name of Object.keys(results)) {
  await import(`test:${name}`).catch((error) => console.log(name, error.code, error.message));
}
