async function main() {
  const load = async (query) => (await import(`./count.cjs${query}`)).default;
  console.log(require('./count.cjs'), await load(''), await load('?cached'));
  delete require.cache[require.resolve('./count.cjs')];
  console.log(await load(''), await load('?evicted'), require('./count.cjs'));
}
main();
