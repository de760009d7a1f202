module.exports = new Error('here') as Error;
