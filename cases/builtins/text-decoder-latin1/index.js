const decode = (options) => escape(new TextDecoder('latin1').decode(new Uint8Array([0x80, 0xe9]), options));
console.log(decode(), decode({ stream: true }));
