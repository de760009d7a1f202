for (const name of ['typescript', 'babel', 'spread']) console.log(name, (await import(`./${name}.cjs`)).found);
