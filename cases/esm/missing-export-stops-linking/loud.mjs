console.log('evaluated');
export const present = 1;
