import answer, { count, count as total, Shape } from './index.mjs';

for (const read of [() => count, () => typeof total, () => new Shape(), () => answer]) {
  try {
    read();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
