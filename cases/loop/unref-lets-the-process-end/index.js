const idle = setInterval(() => console.log('never'), 60000).unref();
const kept = setTimeout(() => console.log('kept'), 5).unref().unref().ref();
console.log(idle.hasRef(), kept.hasRef());
