const [seconds, nanoseconds] = process.hrtime([process.hrtime()[0] + 100, 999999999]);
console.log(`${seconds < 0} ${nanoseconds >= 0 && nanoseconds < 1e9}`);

const detail = { step: 1 };
const entries = [performance.mark('mark', { detail }), performance.measure('measure', { start: 0, detail })];
detail.step = 2;
console.log(JSON.stringify(entries.map((entry) => [entry.detail, Object.keys(entry)])));
