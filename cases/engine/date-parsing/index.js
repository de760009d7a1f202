for (const text of [
  '2020-01-02', '2020-01-02T03:04', '2020-01-02t03:04z', '2020-01-02 03:04:05.678', '2020-02-30', '2020-00-10', '2020-01-00',
  '1/2/2020', 'Jan 5 2020 10:00 PM', '5 March 21', 'Tue, 03 Mar 2020 10:00:00 GMT+0100 (CET)', '1 Jan 2020 EST',
  '1 Jan 2020 CET', '1577836800000', 'Version 2', '-000001-01-01T00:00:00Z', '2020-01-02T24:00Z', '10:00', '',
]) console.log(JSON.stringify(text), new Date(text), Date.parse(text));
console.log(new Date(['2020-01-02 00:00']), new Date({ valueOf: () => 5 }), new Date(new Date(7)));
