console.log('index', late);
import './first.mjs';
export {} from './second.mjs';
import late from './third.mjs';
import {} from './first.mjs';
