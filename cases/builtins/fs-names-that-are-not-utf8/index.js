const fs = require('fs');
const bytes = (text) => Buffer.from(text, 'latin1');
fs.mkdirSync('box');
fs.writeFileSync(bytes('box/caf\xe9'), 'acute');
fs.writeFileSync(bytes('box/caf\xe8'), 'grave');
fs.symlinkSync(bytes('caf\xe9'), 'box/link');
console.log(fs.readdirSync('box'), fs.readdirSync('box', 'latin1'), fs.readlinkSync('box/link', 'buffer'));
console.log(fs.readFileSync('box/link', 'utf8'), fs.readFileSync(bytes('box/caf\xe8'), 'utf8'), fs.existsSync('box/caf\ufffd'));
try { fs.statSync(bytes('box/\xff')); } catch (error) { console.log(error.message); }
try { fs.statSync(bytes('box/\0')); } catch (error) { console.log(error.code); }
fs.rmSync('box', { recursive: true });
console.log(fs.existsSync('box'));
