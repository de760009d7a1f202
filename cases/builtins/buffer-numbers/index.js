const bytes = Buffer.alloc(8);

console.log(bytes.writeInt16BE(-2), bytes.writeUIntLE(0x010203040506, 2, 6), bytes);
console.log(bytes.readUInt16LE(), bytes.readInt8(1), bytes.readIntBE(0, 3), bytes.readUint32BE(4), bytes.readBigInt64BE());
console.log(bytes.writeDoubleLE(-1.5), bytes.readFloatLE(4), bytes.swap32(), bytes.readBigUInt64LE());
