globalThis.runs = (globalThis.runs ?? 0) + 1;
if (runs === 1) throw new Error('first run');
module.exports = 'second run';
