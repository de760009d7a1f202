if (!import.meta.dirname) throw new Error('no import.meta.dirname');
console.log(import.meta.dirname);
console.log(import.meta.filename);
