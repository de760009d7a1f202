function run() {
  await run();
}
