const module_ = new (require('node:vm').SourceTextModule)('for (;;);');
module_.link(() => {}).then(() => module_.evaluate({ timeout: 20 })).catch((error) => console.log(error.code, module_.status));
