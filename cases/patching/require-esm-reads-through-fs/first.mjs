import text from './second.mjs';
import data from './data.json' with { type: 'json' };
export default [text, data];
