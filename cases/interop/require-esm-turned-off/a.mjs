export default 'a.mjs';
