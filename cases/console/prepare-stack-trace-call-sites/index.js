const callSites = require('./call-sites');

const service = {
  start() {
    return callSites();
  },
};
for (const site of service.start().slice(1, 3)) {
  console.log(site.getFileName(), site.getLineNumber(), site.getColumnNumber());
  console.log(site.getFunctionName(), site.getTypeName(), site.isConstructor(), site.isNative(), site.isEval());
  console.log(String(site));
}
