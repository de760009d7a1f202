export default 'the hook was not called';
