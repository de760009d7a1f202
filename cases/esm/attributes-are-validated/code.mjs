export default 'code.mjs';
