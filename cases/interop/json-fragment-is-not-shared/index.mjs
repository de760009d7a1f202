import plain from './data.json' with { type: 'json' };
import marked from './data.json#again' with { type: 'json' };

console.log(plain === marked);
