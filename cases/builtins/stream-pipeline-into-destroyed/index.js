const { PassThrough, pipeline } = require('node:stream');

try {
  pipeline(new PassThrough(), new PassThrough().destroy(), (error) => console.log('callback', error.code));
} catch (error) {
  console.log('thrown', error.code, error.message);
}
