export default 'the hook was called';
