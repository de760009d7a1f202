function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

attempt(() => late);
attempt(() => { late = 1; });
attempt(() => new Later());
let late;
class Later {}
