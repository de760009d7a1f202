process.on('exit', () => {
  const short = (name) => String(name).replace(`${process.cwd()}/`, '');
  for (const [key, { id, loaded, parent, children }] of Object.entries(require.cache)) {
    const below = children?.map((child) => short(child.id));
    console.log(`# cache: ${short(key)} id=${short(id)} loaded=${loaded}`,
      `parent=${short(parent?.id)} children=${below}`);
  }
});
