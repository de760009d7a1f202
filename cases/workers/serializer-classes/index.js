const v8 = require('node:v8');
const outside = new ArrayBuffer(4);
const writer = new v8.Serializer();
writer.writeHeader();
writer.writeUint32(300);
writer.writeUint64(1, 2);
writer.writeDouble(-0.25);
writer.writeRawBytes(Buffer.from('raw'));
writer.transferArrayBuffer(7, outside);
writer.writeValue([outside, new Int16Array([1, 2]).subarray(1)]);
const bytes = writer.releaseBuffer();
const reader = new v8.Deserializer(bytes);
reader.transferArrayBuffer(7, outside);
console.log(bytes.toString('hex'), reader.readHeader(), reader.getWireFormatVersion());
console.log(reader.readUint32(), reader.readUint64(), reader.readDouble(), `${reader.readRawBytes(3)}`);
const [same, view] = reader.readValue();
console.log(same === outside, view, view.byteOffset);
for (const fail of [() => reader.readDouble(), () => v8.serialize(() => 1), () => v8.serialize(new SharedArrayBuffer(1))]) {
  try {
    fail();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
