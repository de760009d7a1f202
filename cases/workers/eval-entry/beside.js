module.exports = 'from the working folder';
