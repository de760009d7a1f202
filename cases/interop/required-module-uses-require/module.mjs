require('node:os');
