console.log(Array.from({ length: 103 }, (_, i) => i * i));
console.log(Array.from({ length: 14 }, (_, i) => 'x'.repeat((i % 5) + 1)));
