const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

attempt(() => Buffer.from(1));
attempt(() => Buffer.from('a', 'klingon'));
attempt(() => Buffer.alloc(-1));
attempt(() => Buffer.concat(['a']));
attempt(() => Buffer.alloc(2).readUInt32LE());
attempt(() => Buffer.alloc(5).readUInt32LE(2));
attempt(() => Buffer.alloc(1).writeUInt8(256));
attempt(() => Buffer.alloc(8).writeBigInt64LE(2n ** 63n));
attempt(() => btoa('€'));
