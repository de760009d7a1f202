export default 'swapped';
