import { Readable } from 'node:stream';
import consumers from 'node:stream/consumers';

const source = () => Readable.from([Buffer.from('["\xc3', 'latin1'), Buffer.from('\xa9"]', 'latin1')]);
console.log(Object.keys(consumers));
console.log(await consumers.buffer(source()), await consumers.text(source()), await consumers.json(source()));
