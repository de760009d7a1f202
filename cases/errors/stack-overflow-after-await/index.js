const recurse = () => recurse() + 1;

(async () => {
  await null;
  try {
    recurse();
  } catch (error) {
    console.log(String(error));
  }
})();
