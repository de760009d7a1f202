export const first = 'one';
export const second = 'two';
