import config from './config.json' with { type: 'json' };
import * as namespace from './config.json' with { type: 'json' };

config.port++;
console.log(namespace);
await import('./named.mjs').catch((error) => console.log(error.name, error.message));
