function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

for (const request of ['./a', './b', './c', './d']) attempt(() => require(request));
