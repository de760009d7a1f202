exports.stage = 'early';
process.nextTick(() => (module.exports = { stage: 'late' }));
