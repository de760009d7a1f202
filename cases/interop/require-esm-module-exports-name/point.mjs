export default class Point {}
export const origin = 0;
export { Point as 'module.exports' };
