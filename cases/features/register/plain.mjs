export default 'not hooked';
