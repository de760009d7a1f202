var vm = require('vm');
var dep = new vm.SyntheticModule(['answer'], function() { dep.setExport('answer', 42); });
var user = new vm.SourceTextModule('export { answer } from "dep";');
user.link(function() { return dep; }).then(function() { return user.evaluate(); }).then(function() {
  console.log('answer ' + user.namespace.answer);
});
