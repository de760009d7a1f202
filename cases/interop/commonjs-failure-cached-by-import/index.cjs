async function main() {
  const attempt = () => import('./flaky.cjs').catch((error) => error.message);
  console.log(await attempt(), require('./flaky.cjs'), await attempt());
}
main();
