import { Worker, isMainThread, parentPort } from 'node:worker_threads';
if (isMainThread) new Worker(new URL(import.meta.url)).on('message', (seen) => console.log(globalThis.first, seen));
else parentPort.postMessage(globalThis.first);
