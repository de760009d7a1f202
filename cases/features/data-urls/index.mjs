import text from 'data:text/javascript,export default "from a URL"';

console.log(text);
