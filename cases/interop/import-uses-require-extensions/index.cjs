require.extensions['.js'] = (module) => module._compile('exports.name = "patched";', module.filename);
import('./target.js').then(({ name }) => console.log(name));
