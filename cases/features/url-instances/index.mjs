import './dep.mjs';
import './dep.mjs?query';
import './dep.mjs#fragment';
