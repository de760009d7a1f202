console.log('before');
throw { status: 404, headers: new Map([['a', 1]]) };
