const fs = require('fs');

fs.writeFileSync('note.txt', 'written');
console.log(fs.readFileSync('note.txt', 'utf8'));
