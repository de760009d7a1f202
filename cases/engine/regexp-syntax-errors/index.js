for (const [source, flags] of [
  ['(?i)a'], ['(?>a)'], ['(?#note)'], ['a**'], ['(a'], ['a)'], ['[a'], ['[b-a]'], ['a{2,1}'], ['\\'], ['(?<1>a)'], ['(?i:a)'],
  ['\\-', 'u'], ['a{', 'u'], ['\\1', 'u'], ['\\u12', 'u'], ['[\\d-x]', 'u'], ['\\p{Greek}', 'u'], ['[a&&&b]', 'v'], ['[(]', 'v'],
  ['[^\\q{ab}]', 'v'], ['a', 'gg'], ['a', 'uv'],
]) {
  try { console.log(new RegExp(source, flags)); } catch (error) { console.log(`${error}`); }
}
