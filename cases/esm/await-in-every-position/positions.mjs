export default await 'default';
export const { missing = await 'fallback' } = {};
export class List extends (await Array) {
  static [await 'key'] = 1;
}
export const text = `${await 1}${typeof await await 2}`;
export let cleaned;
try {
  await Promise.reject(new Error('caught'));
} catch {
  cleaned = false;
} finally {
  cleaned = await true;
}
