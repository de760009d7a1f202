function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

attempt(() => absent);
attempt(() => later);
attempt(() => new (class extends Object { constructor() {} })());
let later;
