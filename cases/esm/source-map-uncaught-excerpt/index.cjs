'use strict';
throw new Error('mapped');
//# sourceMappingURL=index.cjs.map
