export default 'from dep.mjs';
