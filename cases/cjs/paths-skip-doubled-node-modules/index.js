require('@scope/dep');
