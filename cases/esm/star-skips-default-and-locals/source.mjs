export const shared = 'source';
export const only = 'source';
export default 'source';
