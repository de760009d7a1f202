console.log('leaf runs');
export default 'the default';
