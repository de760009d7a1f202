function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

for (const value of [undefined, 7, 'text', {}]) attempt(() => [1].map(value));
attempt(() => new Promise(7));
