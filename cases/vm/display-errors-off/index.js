for (const displayErrors of [true, false])
  try {
    require('vm').runInNewContext('\n  throw new Error("x")', {}, { displayErrors });
  } catch (e) {
    const l = e.stack.split('\n');
    console.log(l.slice(0, l.indexOf('Error: x') + 2));
  }
