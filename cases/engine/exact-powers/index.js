const exponents = Array.from({ length: 45 }, (_, i) => i - 22).filter((n) => n !== -5 && n !== -4);
console.log(Math.pow(256, 1.5), Math.pow(27, 1 / 3), Math.pow(1.05, 10), Math.pow(-8, 3), Math.pow(-1, Infinity));
console.log(exponents.filter((n) => Math.log10(Number(`1e${n}`)) !== n), Math.log2(8), Math.log2(1.5), Math.log10(0));
const [base, exponent] = [256, 1.5];
console.log(base ** exponent, '256' ** exponent, 2n ** 70n, 10 ** 15, 2 ** -1074);
