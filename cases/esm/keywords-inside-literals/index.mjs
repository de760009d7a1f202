// import './absent.mjs';
const text = "export default 'no'";
const template = `import ${`x from ${'"y"'}`}`;
const pattern = /import\('[/]'\)/;
const object = { import: (value) => value, export: 6, await: 3 };
class Loader {
  import(value) {
    return value;
  }
}
console.log(text, template, pattern, object.import(1), object.export / 2 / object.await, new Loader().import(2));
