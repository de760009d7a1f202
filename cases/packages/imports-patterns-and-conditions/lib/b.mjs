export default 'b.mjs';
