console.log(require.main.id);
