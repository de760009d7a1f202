// A Node that warns.
process.stderr.write('altered\n');
