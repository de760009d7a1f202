for (const [source, text] of [
  ['[a-c\\&\\-]+', 'ab&-d'], ['[\\p{L}--[a-c]--x]', 'abdxé1'], ['[[a-f]&&[d-z]]', 'adfz'], ['[^[a-c]x]', 'axd'],
  ['[a\\q{ab|abc}]', 'abcaba'], ['[\\q{ab|a|cd}--a--\\q{cd}]', 'a ab cd'], ['\\p{RGI_Emoji}', '1 👍🏽🇫🇷 ❤️'], ['', 'a😀'],
]) console.log(source, text.match(new RegExp(source, 'gv')));
console.log(/[\w--\d]/v.unicodeSets, /[\w--\d]/v.unicode, [...'😀x'.matchAll(/(?:)/gv)].map((match) => match.index));
