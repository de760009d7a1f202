// A Node that prints one more line.
process.stdout.write('altered\n');
