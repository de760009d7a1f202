const attempt = (fn) => {
  try {
    console.log(fn());
  } catch (error) {
    console.log(`${error.name} [${error.code}]: ${error.message}`);
  }
};

console.log(performance === require('perf_hooks').performance, performance.now() <= performance.now());
performance.mark('end', { startTime: 30 });
performance.mark('start', { startTime: 10, detail: 'note' });
console.log(performance.measure('span', 'start', 'end').duration);
console.log(performance.getEntriesByType('mark').map(({ name, detail }) => [name, detail]));
performance.clearMarks('start');
attempt(() => performance.measure('again', 'start'));
