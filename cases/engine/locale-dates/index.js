const date = new Date(Date.UTC(2020, 1, 3, 6, 5, 9));
for (const options of [
  {}, { hour12: false }, { dateStyle: 'full', timeStyle: 'long' }, { dateStyle: 'short' }, { weekday: 'short' },
  { month: 'short', year: 'numeric' }, { month: '2-digit', day: '2-digit' }, { hour: '2-digit', minute: '2-digit' },
  { timeZone: 'Asia/Kolkata', timeZoneName: 'short' }, { timeZone: 'UTC', hourCycle: 'h23' }, { timeZone: 'No/Where' },
  { month: 'longest' },
]) {
  try { console.log(date.toLocaleString('en-US', options)); } catch (error) { console.log(error.name); }
}
console.log(date.toLocaleDateString(), date.toLocaleTimeString(), new Date(NaN).toLocaleString(), [date, 1e3].toLocaleString());
