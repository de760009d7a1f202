function first() { return first.arguments[0]; }
try { console.log(first('given')); } catch (error) { console.log(error.code); }
