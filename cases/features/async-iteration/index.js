async function* words() {
  yield 'first';
  yield 'second';
}

(async () => {
  for await (const word of words()) console.log(word);
})();
