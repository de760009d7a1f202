console.log(eval('"from eval"'));
console.log(new Function('return "from Function"')());
