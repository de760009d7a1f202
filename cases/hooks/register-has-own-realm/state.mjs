export const state = { owner: 'nobody' };
