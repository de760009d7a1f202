console.log('scoped', typeof require as string);
