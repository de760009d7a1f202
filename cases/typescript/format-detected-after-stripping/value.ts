export const id: string = 'a';
console.log('value', typeof require);
