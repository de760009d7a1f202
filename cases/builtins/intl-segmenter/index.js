const segments = new Intl.Segmenter().segment('ae\u0301🇫🇷👩‍💻\r\n');

console.log([...segments].map(({ segment, index }) => [index, segment.length]));
console.log(segments.containing(4).segment, segments.containing(99));
