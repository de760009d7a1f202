const bytes = new Uint8Array([1, 2, 255]);
console.log(bytes, new Float64Array([-0, 0.5]), new BigInt64Array(1));
console.log(bytes.buffer, new DataView(bytes.buffer, 1));
console.log(Buffer.from('hi'), Buffer.alloc(52));
