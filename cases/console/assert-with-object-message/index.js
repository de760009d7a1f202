console.assert(false, { detail: 1 });
