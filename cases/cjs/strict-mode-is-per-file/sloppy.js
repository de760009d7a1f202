leaked = 010;
with ({ value: 'with' }) module.exports = value;
