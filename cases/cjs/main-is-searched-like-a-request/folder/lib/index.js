module.exports = 'folder/lib/index.js';
