export default 'real/where.mjs';
