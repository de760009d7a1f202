process.nextTick(() => {
  module.exports = module.loaded;
});
