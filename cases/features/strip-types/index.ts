const text: string = 'stripped';
console.log(text);
