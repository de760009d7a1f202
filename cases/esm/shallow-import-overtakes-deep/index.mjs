const url = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

import(url(`import "${url('console.log("inner")')}"; console.log("deep")`));
import(url('console.log("shallow")'));
