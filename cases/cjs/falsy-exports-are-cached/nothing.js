console.log('runs');
module.exports = undefined;
