console.log(require('@scope/dep'), require('@scope/dep/extra'));
