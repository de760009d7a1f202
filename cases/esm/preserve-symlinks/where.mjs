export default 'where.mjs';
