const channels = require('diagnostics_channel');

channels.subscribe('plain', (message, name) => console.log(name, message));
channels.channel('plain').publish({ n: 1 });

const tracing = channels.tracingChannel('job');
const stages = ['start', 'end', 'asyncStart', 'asyncEnd', 'error'];
console.log(tracing.hasSubscribers);
tracing.subscribe(Object.fromEntries(stages.map((stage) => [stage, (context) => console.log(stage, context)])));
console.log(tracing.traceSync((n) => n + 1, { id: 1 }, null, 1));
tracing.traceCallback((done) => setImmediate(done, null, 'later'), 0, { id: 2 }, null, () => console.log('callback'));
tracing.tracePromise(() => Promise.reject('no'), { id: 3 }).catch((reason) => console.log('caught', reason));
