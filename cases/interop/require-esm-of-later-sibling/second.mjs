console.log('second');
export const value = 2;
