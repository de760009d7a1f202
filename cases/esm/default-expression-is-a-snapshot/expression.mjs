let state = 'old';
export default state;
state = 'new';
