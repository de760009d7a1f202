import { receiver } from './receiver.mjs';
import * as namespace from './receiver.mjs';

console.log(receiver(), receiver``, receiver?.(), (receiver)());
console.log(namespace.receiver() === namespace);
