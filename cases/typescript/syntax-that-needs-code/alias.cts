import os = require('node:os');
