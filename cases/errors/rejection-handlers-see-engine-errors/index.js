const config = {};
const fail = async () => config.load();

fail().then(null, (error) => console.log('then', error.message));
Promise.resolve().then(() => config.a.b).catch((error) => console.log('catch', error.stack.split('\n', 2)));
Promise.allSettled([fail()]).then(([{ reason }]) => console.log('settled', reason.message));
(async () => {
  try {
    await fail();
  } catch ({ message }) {
    console.log('await', message);
  }
})();
