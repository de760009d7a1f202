const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

const bytes = new TextEncoder().encode('\ufeffa€');
const decoder = new TextDecoder();
console.log(decoder, [decoder.decode(bytes.subarray(0, 5), { stream: true }), decoder.decode(bytes.subarray(5))]);
console.log(new TextDecoder('utf8', { ignoreBOM: true }).decode(bytes.buffer).length);
console.log(new TextDecoder('UTF-16BE').decode(Uint8Array.of(0x20, 0xac)), new TextDecoder('latin1').encoding);
console.log(new TextEncoder().encodeInto('a€€', new Uint8Array(5)));
attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.of(0xff)));
attempt(() => new TextDecoder('klingon'));
