import {register} from 'node:module'; register('./h.mjs',import.meta.url);
for (const s of ['v:m','./c.cts']) await import(s).then(n=>console.log(n.x),e=>console.log(e.code));
