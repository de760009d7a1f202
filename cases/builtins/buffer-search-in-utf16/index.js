const text = Buffer.from('abcd\u6200ab', 'utf16le');

for (const start of [undefined, 0, 1, 3, 8, 9]) {
  console.log(start, ['\u6200', 'b'].flatMap((needle) =>
    [text.indexOf(needle, start, 'utf16le'), text.lastIndexOf(needle, start, 'utf16le')]));
}
