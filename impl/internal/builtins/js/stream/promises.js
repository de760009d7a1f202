// node:stream/promises.
const watching = require('internal/stream/pipeline');

function finished(stream, options) {
  return new Promise((resolve, reject) => {
    const stop = watching.finished(stream, options, (error) => {
      if (options?.cleanup) stop();
      if (error) reject(error);
      else resolve();
    });
  });
}

function pipeline(...stages) {
  const last = stages.at(-1);
  const hasOptions = last && typeof last === 'object' && !watching.isStream(last) && !watching.isIterable(last);
  const options = hasOptions ? stages.pop() : {};
  return new Promise((resolve, reject) => {
    watching.runPipeline(stages, options, (error, value) => (error ? reject(error) : resolve(value)));
  });
}

module.exports = { finished, pipeline };
