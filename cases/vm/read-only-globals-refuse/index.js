const context = require('node:vm').createContext();
for (const text of ['Object.defineProperty(this, "fixed", { value: 1 })', 'fixed = 2',
  '"use strict"; fixed = 2', '"use strict"; this.fixed = 2', 'Object.defineProperty(this, "fixed", { value: 2 })',
  '"use strict"; new Proxy({}, { set: () => false }).a = 1']) {
  try {
    require('node:vm').runInContext(text, context);
    console.log(context.fixed);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
