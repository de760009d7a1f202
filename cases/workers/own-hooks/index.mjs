import { register } from 'node:module';
import { Worker, isMainThread, parentPort } from 'node:worker_threads';
const attempt = () => import('virtual:answer').then((module) => module.default, (error) => error.code);
if (isMainThread) {
  new Worker(new URL(import.meta.url)).on('message', async (seen) => console.log(seen, await attempt()));
} else {
  register('./hooks.mjs', import.meta.url);
  parentPort.postMessage(await attempt());
}
