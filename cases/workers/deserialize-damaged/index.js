const v8 = require('node:v8');
const whole = v8.serialize({ list: [1, 'two', new Map([[3n, /4/]])], when: new Date(5) });
const inputs = Array.from({ length: whole.length }, (_, length) => whole.subarray(0, length));
for (const hex of ['ff7f30', 'ff0f5e05', 'ff0f41ffffffff0f', 'ff0f42ffffffff0f', 'ff0f6f30307b01', 'ff0f21']) {
  inputs.push(Buffer.from(hex, 'hex'));
}
const complaints = new Map();
for (const input of [...inputs, 'text']) {
  try {
    console.log('accepted', v8.deserialize(input));
  } catch ({ message }) {
    complaints.set(message, (complaints.get(message) ?? 0) + 1);
  }
}
console.log(complaints);
