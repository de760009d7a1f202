console.log('require is ' + typeof require);
