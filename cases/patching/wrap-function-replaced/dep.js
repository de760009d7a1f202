module.exports = [[injected, typeof __filename], new Error('here')];
