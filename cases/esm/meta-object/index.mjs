import { meta } from './other.mjs';

console.log(import.meta);
import.meta.custom = 1;
console.log((() => import.meta.custom)(), meta.custom, Object.getPrototypeOf(meta));
console.log(Object.getOwnPropertyDescriptor(meta, 'url'));
console.log((await import('data:text/javascript,export default Object.keys(import.meta)')).default);
