let state = 'old';
export { state as default };
state = 'new';
