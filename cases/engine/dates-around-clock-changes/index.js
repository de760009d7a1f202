for (const date of [new Date(2021, 2, 14, 2, 30), new Date('2021-03-14T02:30'), new Date(2021, 10, 7, 1, 30)]) {
  console.log(date, `${date}`, date.getHours(), date.getTimezoneOffset());
}
process.env.TZ = 'America/Sao_Paulo';
const midnight = new Date(2018, 10, 3);
midnight.setDate(4);
console.log(midnight.toDateString(), midnight.getHours());
for (const zone of ['Europe/Berlin', 'UTC', 'No/Where']) {
  process.env.TZ = zone;
  console.log(new Date(2021, 9, 31, 2, 30), new Date(NaN).setFullYear(2020), new Date(0).getHours());
}
