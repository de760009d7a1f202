function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const sources = ['a b', 'if (', '"open', '`open', 'f(1 2)', '1 = 2', 'const a;', 'break', '/(/', 'try {}', 'a.#b'];
for (const source of sources) attempt(() => (0, eval)(source));
