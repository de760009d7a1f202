#!/usr/bin/env node
console.log('never');
return;
