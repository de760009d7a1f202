export default 'resolved by the hooks';
