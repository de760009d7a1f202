Error.stackTraceLimit = 1;
const error = new Error('outer', { cause: new TypeError('inner') });
error.code = 'E_APP';
error.details = { attempts: [1, 2] };
throw error;
