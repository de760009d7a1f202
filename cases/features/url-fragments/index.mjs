import './dep.mjs';
import './dep.mjs#fragment';
