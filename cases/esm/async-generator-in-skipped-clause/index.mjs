for (const choice of ['later', 'other']) {
  switch (choice) {
    case 'skipped':
      async function* count() { yield await choice; }
      break;
    default:
      console.log('default', await count().next());
      break;
    case 'later':
      for await (const value of count()) console.log(value);
  }
}
