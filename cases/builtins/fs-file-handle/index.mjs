import { open, writeFile } from 'node:fs/promises';

await writeFile('data', ['one\n', Buffer.from('two\n')]);
const handle = await open('data', 'a+');
console.log(await handle.write('three\n'));
console.log(await handle.read(Buffer.alloc(3), 0, 3, 4));
console.log((await handle.stat()).size);
await handle.close();
console.log(handle.fd);
await handle.stat().catch((error) => console.log(error.code, error.syscall, error.message));
for await (const line of (await open('data')).readLines()) console.log(line);
