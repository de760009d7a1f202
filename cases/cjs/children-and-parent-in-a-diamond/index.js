require('./left');
require('./right');
require('./left');
require('path');
for (const each of Object.values(require.cache)) {
  console.log(each.id, 'parent', each.parent?.id, 'children', each.children.map((child) => child.id).join());
}
