module.exports = [module.paths, require('button')];
