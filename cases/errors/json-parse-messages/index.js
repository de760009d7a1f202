function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const long = '{\n  "name": "demo",\n  "version": one,\n  "private": true\n}';
for (const text of ['', '{a:1}', '{"a":1,}', '[1 2]', '"open', '01', '1.', '{}x', undefined, '[1,]', long]) {
  attempt(() => JSON.parse(text));
}
