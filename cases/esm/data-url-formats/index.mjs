import plain from 'data:text/javascript,export default import.meta.url';
import encoded from 'data:application/javascript;base64,ZXhwb3J0IGRlZmF1bHQgNDI=';
import json from 'data:application/json,{"a":%201}' with { type: 'json' };

console.log(plain, encoded, json);
await import('data:text/plain,hello').catch((error) => console.log(error.name, error.code, error.message));
