delete require.cache[__filename];
module.exports = module.parent.filename;
