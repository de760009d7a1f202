console.log('third');
export default 3;
