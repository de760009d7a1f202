import { isMainThread } from 'node:worker_threads';
globalThis.first = isMainThread ? 'main' : 'worker';
