const { parseEnv } = require('util');
for (const text of [
  'A= \nB=2\n', 'A=\nB=2', 'A="1"\n  # c=1\n', 'A=1\n  # c=1\n', 'stray\nA=1', '\tA\t=\t1\t', 'export  A=1', 'A="open', '=1\nA=2', 'A="x"B=2',
]) console.log(JSON.stringify(text), parseEnv(text));
