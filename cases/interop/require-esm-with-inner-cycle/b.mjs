import { join } from 'node:path';
import { name } from './a.mjs';
import data from './data.json' with { type: 'json' };

export const describe = () => join(name, data.leaf);
