console.log('dynamic', this, typeof (() => import('node:os')));
