import { once } from 'node:events';
import { register } from 'node:module';

const { port1, port2 } = new MessageChannel();
register('./hooks.mjs', { parentURL: import.meta.url, data: port2, transferList: [port2] });
const report = once(port1, 'message');
port1.postMessage('export default "sent by main"');
console.log(await import('ask:question'));
console.log(await report);
port1.close();
