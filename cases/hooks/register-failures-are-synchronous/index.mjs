import { register } from 'node:module';

const attempts = [['./absent.mjs'], ['./throws.mjs'], ['./rejects.mjs'], ['./rejects.mjs', () => {}]];
for (const [specifier, data] of attempts) {
  try {
    register(specifier, import.meta.url, { data });
  } catch (error) {
    console.log(specifier, error.name, error.code, error.message);
  }
}
