export default 'scope/b.mjs';
