import { PassThrough } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';

async function* shout(source) {
  for await (const chunk of source) yield String(chunk).toUpperCase();
}
console.log(await pipeline(['a', 'b'], shout, async (source) => {
  let text = '';
  for await (const chunk of source) text += chunk;
  return text;
}));

await pipeline(new PassThrough(), new PassThrough(), { signal: AbortSignal.abort() })
  .catch((error) => console.log(error.name, error.code));
await finished(new PassThrough().destroy()).catch((error) => console.log(error.code));
