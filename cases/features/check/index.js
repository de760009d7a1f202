console.log('the script must not run');
