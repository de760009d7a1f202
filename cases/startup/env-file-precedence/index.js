console.log([process.env.FIRST, process.env.SECOND, process.env.THIRD]);
