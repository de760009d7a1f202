// The "advanced" format of a channel between processes: each message is its length, and then what v8.serialize gives.
const { Buffer } = require('buffer');
const { DefaultDeserializer, DefaultSerializer } = require('v8');

const HEAD = 4;

// A number before each host object says whether it is a view, or only has its properties sent.
class FrameWriter extends DefaultSerializer {
  _writeHostObject(object) {
    this.writeUint32(ArrayBuffer.isView(object) ? 0 : 1);
    return ArrayBuffer.isView(object) ? super._writeHostObject(object) : this.writeValue({ ...object });
  }
}

class FrameReader extends DefaultDeserializer {
  _readHostObject() { return this.readUint32() === 0 ? super._readHostObject() : this.readValue(); }
}

function encode(message) {
  const writer = new FrameWriter();
  writer.writeRawBytes(Buffer.alloc(HEAD));
  writer.writeHeader();
  writer.writeValue(message);
  const frame = writer.releaseBuffer();
  frame.writeUInt32BE(frame.length - HEAD);
  return frame;
}

function listen(socket, onMessage) {
  let chunks = [];
  let size = 0;
  let needed = HEAD;
  socket.on('data', (chunk) => {
    chunks.push(chunk);
    if ((size += chunk.length) < needed) return;
    let rest = Buffer.concat(chunks);
    while (rest.length >= (needed = rest.length < HEAD ? HEAD : HEAD + rest.readUInt32BE())) {
      const reader = new FrameReader(rest.subarray(HEAD, needed));
      reader.readHeader();
      onMessage(reader.readValue());
      rest = rest.subarray(needed);
    }
    [chunks, size] = [[rest], rest.length];
  });
}

module.exports = { encode, listen };
