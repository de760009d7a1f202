for (const name of ['meta', 'await', 'redeclared', 'var', 'dynamic', 'await-call']) await import(`./${name}.js`);
