import 'pkg/private.js';
