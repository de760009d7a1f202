const { PassThrough, Readable, Transform, pipeline } = require('node:stream');

const stages = [
  new Readable({ read() { this.push('x'); } }),
  new Transform({ transform: (chunk, encoding, callback) => callback(new Error('broken')) }),
  new PassThrough(),
];
pipeline(...stages, (error) => console.log(error.message, stages.map((stage) => stage.destroyed)));
