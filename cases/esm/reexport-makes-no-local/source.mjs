export let level = 1;
export const raise = () => level++;
export default 'original';
