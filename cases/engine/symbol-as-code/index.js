for (const code of [Symbol('return 1'), { toString: () => Symbol('return 1') }]) {
  try {
    console.log(Function(code)());
  } catch (error) {
    console.log(`${error}`);
  }
}
console.log(Function(12)(), Function({ toString: () => 'return 2' })());
import({ toString: () => Symbol('node:fs') }).then(() => console.log('loaded'), (error) => console.log(`${error}`));
