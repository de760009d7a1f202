let runs = 0;
setInterval(function () {
  console.log('run', ++runs);
  if (runs === 3) clearTimeout(this);
}, 1);
