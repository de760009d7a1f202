for (let i = 1; i <= 20; i++) {
  await undefined;
  console.log(i);
}
