export default 'lib/where.mjs';
