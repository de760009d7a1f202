import { port } from './config.json' with { type: 'json' };
