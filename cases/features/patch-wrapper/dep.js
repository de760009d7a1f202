console.log(injected);
