import { writeSync } from 'node:fs';

writeSync(1, `${Object.keys(import.meta)}\n`);
