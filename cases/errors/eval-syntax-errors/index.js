function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

attempt(() => eval('let x y'));
attempt(() => eval('print(1 2)'));
attempt(() => new Function('a', 'return a +;'));
attempt(() => new RegExp('(a'));
