console.log(require('#dep'));
