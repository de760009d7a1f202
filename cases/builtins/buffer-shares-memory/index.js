const memory = new ArrayBuffer(4);
const whole = Buffer.from(memory);
const [slice, copy, joined] = [whole.slice(1, -1), Buffer.from(whole), Buffer.concat([whole, whole], 5)];
slice.fill('ab');
console.log(new Uint8Array(memory), slice, copy, joined, whole.map((byte) => byte + 1));
console.log(whole.copy(copy, 2, 1), copy, copy.write('a€'), copy, JSON.stringify(slice));
console.log(whole instanceof Uint8Array, Buffer.isBuffer(new Uint8Array(1)), Buffer.from(slice.toJSON()).equals(slice));
console.log(Object.assign(Buffer.alloc(52, 1), { note: 'x' }));
