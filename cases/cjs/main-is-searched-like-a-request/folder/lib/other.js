module.exports = 'folder/lib/other.js';
