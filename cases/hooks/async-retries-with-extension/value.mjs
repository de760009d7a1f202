export default 'value.mjs';
