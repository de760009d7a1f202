const date = new Date(Date.UTC(2021, 2, 4, 17, 6, 7));
for (const fields of [{}, { hour: 'numeric', minute: '2-digit' }, { month: 'long', day: 'numeric' }, { weekday: 'short' },
  { dateStyle: 'medium', timeStyle: 'short' }, { timeStyle: 'long' }, { timeZoneName: 'short' }]) {
  const options = { timeZone: 'America/Chicago', ...fields };
  const { format } = new Intl.DateTimeFormat('en-US', options);
  options.timeZone = 'Asia/Tokyo';
  console.log(JSON.stringify([date, 0].map(format)));
}

const utc = Intl.DateTimeFormat('en', { timeZone: 'UTC' });
console.log(`${utc} ${utc instanceof Intl.DateTimeFormat} ${utc.format(null)} ${typeof utc.format()}`);
for (const attempt of [() => utc.format(NaN), () => utc.format('2021-03-04'), () => new Intl.DateTimeFormat('en', { day: 'long' }),
  () => new Intl.DateTimeFormat('en', { timeZone: 'Mars/Base' })]) {
  try {
    attempt();
  } catch (error) {
    console.log(`${error}`);
  }
}
