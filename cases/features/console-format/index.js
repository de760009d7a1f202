console.log({ text: 'quoted', list: [1, 2] });
