function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

attempt(() => process.emitWarning(1));
attempt(() => process.emitWarning('text', 1));
attempt(() => process.emitWarning('text', 'Type', {}));
