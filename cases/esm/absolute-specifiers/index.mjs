import * as relative from './value.mjs';

const url = new URL('./value.mjs', import.meta.url);
for (const specifier of [url.href, url.pathname, `file:${url.pathname}`, `FILE://${url.pathname}`]) {
  console.log((await import(specifier)) === relative);
}
