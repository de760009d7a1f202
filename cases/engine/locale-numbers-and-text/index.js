for (const [value, options] of [
  [1.005, { maximumFractionDigits: 2 }], [999.9995], [-0], [1e21], [-Infinity], [7, { minimumIntegerDigits: 2 }],
  [123456, { maximumSignificantDigits: 2, useGrouping: false }], [-5.5, { style: 'currency', currency: 'JPY' }],
  [1, { style: 'currency' }], [1, { maximumFractionDigits: 101 }],
]) {
  try { console.log(value.toLocaleString('en', options)); } catch (error) { console.log(error.name); }
}
console.log(['a10', 'a0b', 'a01', 'a2', 'a0'].sort((a, b) => a.localeCompare(b, undefined, { numeric: true })));
console.log(['base', 'accent', 'case'].map((sensitivity) => ['é', 'E'].map((s) => 'e'.localeCompare(s, 'en', { sensitivity }))));
console.log('Ii'.toLocaleLowerCase('tr'), 'Ii'.toLocaleUpperCase('tr'), 'Ii'.toLocaleUpperCase(), new Uint16Array([1000]).toLocaleString());
