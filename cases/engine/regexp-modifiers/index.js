for (const source of ['(?i:a)b', '(?<x>a)|(?<x>A)']) {
  try { console.log(new RegExp(source).exec('Ab')[0]); } catch (error) { console.log(error.name); }
}
