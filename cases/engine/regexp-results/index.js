console.log(/(?<word>b)(x)?/.exec('abc'), /(?<word>b)(x)?/d.exec('abc').indices);
console.log([.../(?=.*(c))(a)/.exec('abc')], [.../(\d+)(?<=(\$)\d+)/.exec('$25')]);
console.log(/[😀é]/.test('😀'), /[\ud800-\udbff]x?[\udc00-\udfff]*/.exec('a😀')[0], /^[\u0000-\uffff]+$/.test('a😀'));
console.log(/^(?:a|b)*$/.test('ab'.repeat(100000)));
console.log('a1b22c'.split(/(\d)+/), 'a😀b'.split(/(?:)/u, 2), 'ab'.split(/x*/), ''.split(/x/), 'a,b'.split(/,/, 0));
console.log('a1b2'.replace(/(\w)(\d)/g, () => RegExp.$2 + RegExp.$1), 'aXb'.replace(/x/i, '[$`|$\'|$&|$$]'));
const sticky = /\d/y;
sticky.lastIndex = 1;
console.log(sticky.test('a1'), sticky.lastIndex, sticky.test('a1'), sticky.lastIndex, sticky.test('a1'));
class Tagged extends RegExp {}
const copy = new Tagged(/a/dg);
console.log(copy instanceof Tagged, copy.flags, 'aa'.replace(copy, 'b'), RegExp(sticky) === sticky, eval('/a/gi').exec('A').index);
console.log(new RegExp('/[/]\n\\/').source, new RegExp('').source, String(/[\p{L}--a]/v), /a/.compile('b', 'g'));
