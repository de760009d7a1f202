import anonymous, { unit } from './unit.mjs';

export const arrow = () => ({ unit, url: import.meta.url });
export async function* stream(source) {
  for await (const item of source) yield import(item /* kept */);
}
console.log(`${anonymous}\n${arrow}\n${stream}`);
