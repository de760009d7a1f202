for (const value of ['42.9px', '0x10', 1.5, -0, 10n, null, {}, Symbol('s')]) {
  console.log('%d %i %f', value, value, value);
}
