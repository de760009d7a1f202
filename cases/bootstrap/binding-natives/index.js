const natives = process.binding('natives');
console.log(typeof natives.fs, typeof natives.path, typeof natives['fs/promises'], typeof natives.absent);
