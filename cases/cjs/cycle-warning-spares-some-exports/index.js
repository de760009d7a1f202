require('./callable');
require('./flagged');
