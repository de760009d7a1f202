export const clash = 1;
export const same = 'one binding';
